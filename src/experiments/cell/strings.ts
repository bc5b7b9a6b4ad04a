import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    width: 'Width',
    edge: 'Edge',
    edges: { sliding: 'Sliding', pinned: 'Pinned (brim-full)' },
    meniscus: 'Meniscus',
    frequencyOf: (tone: number) => `Tone ${tone}: frequency`,
    amplitudeOf: (tone: number) => `Tone ${tone}: amplitude`,
    toneOn: (tone: number) => `Add tone ${tone}`,
    volume: 'Volume',
    toDish: 'Open this set-up in the Faraday dish',
    toNearestDish: 'Open the nearest set-up in the Faraday dish',
    differences: (list: readonly string[]) =>
      `The Faraday dish will differ: ${new Intl.ListFormat('en-GB').format(list)}.`,
    differs: {
      width: (width: string) => `it will be ${width} mm wide`,
      edge: 'its edge slides',
      meniscus: 'it has no meniscus',
      tones: 'it plays only the first tone',
    },
    stage: 'The dish. Tap it to make ripples, or aim with the arrow keys and press Enter.',
  },
  ja: {
    width: '幅',
    edge: '液面のふち',
    edges: { sliding: '壁をすべる', pinned: '固定（すりきり）' },
    meniscus: 'メニスカス',
    frequencyOf: (tone) => `音 ${tone} の振動数`,
    amplitudeOf: (tone) => `音 ${tone} の振幅`,
    toneOn: (tone) => `音 ${tone} を加える`,
    volume: '体積',
    toDish: '同じ条件を「ファラデー波」で開く',
    toNearestDish: '近い条件を「ファラデー波」で開く',
    differences: (list) => `「ファラデー波」では、次の点がちがいます：${list.join('、')}。`,
    differs: {
      width: (width) => `幅は ${width} mm`,
      edge: 'ふちは壁をすべる',
      meniscus: 'メニスカスなし',
      tones: '音は 1 つ目だけ',
    },
    stage: '容器です。タップするか、矢印キーで位置を決めて Enter キーを押すと、波紋ができます。',
  },
});
