import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    width: 'Width',
    edge: 'Edge',
    edges: { sliding: 'Sliding', pinned: 'Pinned (brim-full)' },
    meniscus: 'Meniscus',
    frequencyOf: (tone: number) => `Tone ${tone}: frequency`,
    amplitudeOf: (tone: number) => `Tone ${tone}: amplitude`,
    lock: 'Amplitude follows frequency',
    stage: 'The dish. Tap it to make ripples, or aim with the arrow keys and press Enter.',
  },
  ja: {
    width: '幅',
    edge: '液面のふち',
    edges: { sliding: '壁をすべる', pinned: '固定（すりきり）' },
    meniscus: 'メニスカス',
    frequencyOf: (tone) => `音 ${tone} の振動数`,
    amplitudeOf: (tone) => `音 ${tone} の振幅`,
    lock: '振幅を振動数に連動',
    stage: '容器です。タップするか、矢印キーで位置を決めて Enter キーを押すと、波紋ができます。',
  },
});
