import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    ten: {
      title: '10 petals',
      note: 'Five crests and five troughs keep swapping places, so a long-exposure photo shows ten petals.',
    },
    sixteen: {
      title: '16 petals',
      note: 'The frequency is almost that of “10 petals”, but a greasy film on the water changes the pattern.',
    },
    fourteen: {
      title: '14 petals',
      note: 'A higher frequency makes shorter waves, but not always more petals.',
    },
    twenty: {
      title: '20 petals',
      note: 'Two patterns grow. The one with 14 petals grows faster, but only the one with 20 remains.',
    },
    star: {
      title: 'Star',
      note: 'This is not a long exposure, so you see the five crests of the oil at one moment.',
    },
    'brim-full': {
      title: 'Brim-full',
      note: 'The dish is filled to its brim, which holds the edge of the liquid still.',
    },
    fifth: {
      title: 'Two notes',
      note: 'The notes are a musical fifth apart. The lower one makes rings, and the higher one makes 22 petals.',
    },
    rings: {
      title: 'Rings',
      note: 'The shaking is below the threshold. The meniscus, the water’s curved edge, makes these rings.',
    },
    hysteresis: {
      title: 'Hysteresis',
      note: 'Tap the button under the dish to lower the frequency. The pattern stays, though it could not start there.',
    },
    restless: {
      title: 'Always changing',
      note: 'In a wide dish, many patterns can grow at one frequency, so the waves never settle.',
    },
  },
  ja: {
    ten: {
      title: '花びら 10 枚',
      note: '5 つの山と 5 つの谷が入れかわり続けるので、長時間露光の写真では花びらが 10 枚に見えます。',
    },
    sixteen: {
      title: '16 枚',
      note: '振動数は「花びら 10 枚」とほぼ同じですが、水面に油膜があるので模様が変わります。',
    },
    fourteen: {
      title: '14 枚',
      note: '振動数が高いほど波長は短くなりますが、花びらが増えるとは限りません。',
    },
    twenty: {
      title: '20 枚',
      note: '2 つの模様が成長します。速く成長するのは 14 枚ですが、最後に残るのは 20 枚です。',
    },
    star: {
      title: '星',
      note: '長時間露光ではないので、ある瞬間の形が見えます。油の波の山が、円形に 5 つ並びます。',
    },
    'brim-full': {
      title: 'すりきり',
      note: '容器いっぱいに液体を満たすと、液面の縁は固定されて動きません。',
    },
    fifth: {
      title: '2 つの音',
      note: '完全 5 度の 2 つの音で揺らします。低い音は同心円を、高い音は 22 枚の花びらをつくります。',
    },
    rings: {
      title: '同心円',
      note: 'しきい値より弱い揺れです。この同心円は、水面の縁の曲がった部分（メニスカス）から出る波です。',
    },
    hysteresis: {
      title: 'ヒステリシス',
      note: '容器の下のボタンで振動数を下げましょう。一度できた模様は、新しくはできない振動数でも残ります。',
    },
    restless: {
      title: '変わり続ける模様',
      note: '広い容器では、同じ振動数で多くの模様が成長するので、模様が 1 つに決まりません。',
    },
  },
});
