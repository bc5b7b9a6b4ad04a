import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    width: 'Width',
    atlas: 'Atlas',
    edge: 'Edge',
    edges: { sliding: 'Slides on the wall', pinned: 'Pinned (brim-full)' },
    meniscus: 'Meniscus height',
    frequencyOf: (tone: number) => `Frequency ${tone}`,
    amplitudeOf: (tone: number) => `Shaking strength ${tone}`,
    toneOn: (tone: number) => `Add tone ${tone}`,
    volume: 'Liquid volume',
    toDish: 'Open this in the Faraday dish',
    differences: (list: string) =>
      `The Faraday dish is another experiment, and cannot copy this dish exactly: ${list}.`,
    differs: {
      width: (width: string) => `it will be ${width} mm wide`,
      edge: 'the liquid’s edge will slide on the wall',
      meniscus: 'it will have no meniscus',
      tones: 'it will play only the first tone',
    },
    stage: 'The dish. Tap it to make ripples, or aim with the arrow keys and press Enter.',
  },
  ja: {
    width: '幅',
    atlas: '図鑑',
    edge: '液面の縁',
    edges: { sliding: '壁をすべる', pinned: '固定（すりきり）' },
    meniscus: 'メニスカスの高さ',
    frequencyOf: (tone) => `振動数 ${tone}`,
    amplitudeOf: (tone) => `揺れの強さ ${tone}`,
    toneOn: (tone) => `音 ${tone} を加える`,
    volume: '液体の体積',
    toDish: 'この条件を「ファラデー波」で開く',
    differences: (list) =>
      `「ファラデー波」は別の実験で、この容器とは次の点がちがいます：${list}。`,
    differs: {
      width: (width) => `幅が ${width} mm になる`,
      edge: '液面の縁が壁をすべる',
      meniscus: 'メニスカスがない',
      tones: '1 つ目の音だけで揺らす',
    },
    stage: '容器です。タップするか、矢印キーで位置を決めて Enter キーを押すと、波紋ができます。',
  },
});
