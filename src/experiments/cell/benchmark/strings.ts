import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    title: 'Cymatics cell',
    table: 'Steps of the cell, filled with water',
    cases: {
      usual: '24 mm, 111 Hz',
      sliding: '20 mm, 3 tones to 220 Hz',
      pinned: '20 mm, 3 tones to 220 Hz, pinned',
      largest: 'the most modes, 400 Hz',
    },
    step: 'ms per step',
    speed: '× real time',
    megabytes: 'MB',
    met: 'Target met',
    note: (usual: string, chord: string, megabytes: string) =>
      `The targets are ${usual} × real time at 111 Hz and ${chord} × with tones up to 220 Hz, in under ${megabytes} MB. On every back end, one core of the CPU does the calculation. The error is the difference from a slower reference calculation.`,
  },
  ja: {
    title: 'サイマティクス',
    table: '水を入れた容器の計算',
    cases: {
      usual: '幅 24 mm、111 Hz',
      sliding: '幅 20 mm、220 Hz までの 3 音',
      pinned: '幅 20 mm、220 Hz までの 3 音、縁を固定',
      largest: 'モード数が最大、400 Hz',
    },
    step: '1 ステップの時間（ms）',
    speed: '実時間の何倍か',
    megabytes: 'メモリー（MB）',
    met: '目標の達成',
    note: (usual, chord, megabytes) =>
      `目標は、111 Hz で実時間の ${usual} 倍、220 Hz までの音で ${chord} 倍、メモリーは ${megabytes} MB 未満です。どの計算方式でも CPU の 1 コアが計算します。誤差は基準の計算との差です。`,
  },
});
