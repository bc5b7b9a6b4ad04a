import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    ten: {
      title: 'Ten petals',
      note: 'Five crests and five troughs keep swapping places, so a long exposure shows ten petals.',
    },
    sixteen: {
      title: 'Sixteen',
      note: 'The same dish at almost the same note. A greasy film on the water changes the figure.',
    },
    fourteen: {
      title: 'Fourteen',
      note: 'A higher note makes shorter waves, but not always more petals.',
    },
    twenty: {
      title: 'Twenty',
      note: 'Two figures compete. The one with fourteen petals grows faster, but twenty win in the end.',
    },
    star: {
      title: 'Star',
      note: 'Daylight shows one moment at a time: five crests round a dish of oil.',
    },
    'brim-full': {
      title: 'Brim-full',
      note: 'The dish is filled to its brim, which holds the edge of the liquid still.',
    },
    fifth: {
      title: 'A fifth',
      note: 'Two notes sound together. The lower one makes rings, and the higher one 22 petals.',
    },
    rings: {
      title: 'Rings',
      note: 'This is too gentle for a figure. The curved edge of the water, its meniscus, makes these rings.',
    },
    hysteresis: {
      title: 'Hysteresis',
      note: 'Lower the frequency with the button under the dish. The figure lasts where it could not have started.',
    },
    restless: {
      title: 'Restless',
      note: 'In a wide dish many figures can grow at one note, and no single one wins.',
    },
  },
  ja: {
    ten: {
      title: '花びら 10 枚',
      note: '5 つの山と 5 つの谷が入れかわり続けるので、長時間露光では花びらが 10 枚に見えます。',
    },
    sixteen: {
      title: '16 枚',
      note: '同じ容器で、ほぼ同じ高さの音です。水面に油膜があると、模様が変わります。',
    },
    fourteen: {
      title: '14 枚',
      note: '音が高いほど波長は短くなりますが、花びらが増えるとは限りません。',
    },
    twenty: {
      title: '20 枚',
      note: '2 つの模様が競争します。速く育つのは 14 枚ですが、最後に残るのは 20 枚です。',
    },
    star: {
      title: '星',
      note: '自然光では一瞬の形が見えます。油の波の山が、1 周に 5 つ並びます。',
    },
    'brim-full': {
      title: 'すりきり',
      note: '容器のふちまで液体を満たすと、液面のふちは固定されて動きません。',
    },
    fifth: {
      title: '完全 5 度',
      note: '2 つの音を同時に鳴らします。低い音は輪を、高い音は 22 枚の花びらをつくります。',
    },
    rings: {
      title: '輪',
      note: '模様ができるには弱すぎる揺れです。この輪は、水面のふちの曲がり（メニスカス）がつくります。',
    },
    hysteresis: {
      title: 'ヒステリシス',
      note: '容器の下のボタンで振動数を下げましょう。模様は、新しくはできない条件でも残ります。',
    },
    restless: {
      title: '混ざり合い',
      note: '広い容器では、1 つの音で多くの模様が育ち、どれか 1 つには決まりません。',
    },
  },
});
