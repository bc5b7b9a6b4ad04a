import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    width: 'Width',
    atlas: 'Atlas',
    edge: 'Edge',
    edges: { sliding: 'Sliding', pinned: 'Pinned (brim-full)' },
    meniscus: 'Meniscus',
    frequencyOf: (tone: number) => `Frequency ${tone}`,
    amplitudeOf: (tone: number) => `Amplitude ${tone}`,
    toneOn: (tone: number) => `Add tone ${tone}`,
    volume: 'Volume',
    toDish: 'Open this in the Faraday dish',
    differences: (list: string) => `The Faraday dish will differ: ${list}.`,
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
    atlas: '図鑑',
    edge: '液面のふち',
    edges: { sliding: '壁をすべる', pinned: '固定（すりきり）' },
    meniscus: 'メニスカス',
    frequencyOf: (tone) => `振動数 ${tone}`,
    amplitudeOf: (tone) => `振幅 ${tone}`,
    toneOn: (tone) => `音 ${tone} を加える`,
    volume: '体積',
    toDish: 'この条件を「ファラデー波」で開く',
    differences: (list) => `「ファラデー波」では、次の点がちがいます：${list}。`,
    differs: {
      width: (width) => `幅は ${width} mm`,
      edge: 'ふちは壁をすべる',
      meniscus: 'メニスカスなし',
      tones: '音は 1 つ目だけ',
    },
    stage: '容器です。タップするか、矢印キーで位置を決めて Enter キーを押すと、波紋ができます。',
  },
});
