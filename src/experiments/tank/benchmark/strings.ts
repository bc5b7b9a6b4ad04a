import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    title: 'Ripple tank',
    table: 'Steps of the ripple tank',
    cases: { usual: 'default', plate: '30 Hz with a plate' },
    step: 'ms a step',
    speed: '× real time',
    megabytes: 'MB',
    note: 'On the CPU, the targets are 3 × real time for the default tank, and 1 × with the plate. The error is the difference from the reference calculation.',
  },
  ja: {
    title: '水波投影装置',
    table: '水槽の計算',
    cases: { usual: '初期設定', plate: '30 Hz、板あり' },
    step: '1 ステップの ms',
    speed: '実時間の倍数',
    megabytes: 'メモリー（MB）',
    note: 'CPU での目標は、初期設定で実時間の 3 倍、板ありで 1 倍です。誤差は基準の計算との差です。',
  },
});
