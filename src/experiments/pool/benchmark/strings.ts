import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    title: 'Open pool',
    table: 'Steps at 27 Hz',
    step: 'ms per step',
    speed: '× real time',
    megabytes: 'MB',
    met: 'Target met',
    note: (size: string, cpu: string, gpu: string, megabytes: string) =>
      `On a grid of ${size} × ${size} cells, the target is ${cpu} × real time on the CPU and ${gpu} × on a real GPU, in under ${megabytes} MB. With WebGL2 the CPU takes the steps. The error is the difference from the reference calculation.`,
  },
  ja: {
    title: '壁のないプール',
    table: '27 Hz での計算',
    step: '1 ステップの ms',
    speed: '実時間の倍数',
    megabytes: 'メモリー（MB）',
    met: '目標の達成',
    note: (size, cpu, gpu, megabytes) =>
      `目標は、${size} × ${size} の格子で CPU なら実時間の ${cpu} 倍、実際の GPU なら ${gpu} 倍、メモリーは ${megabytes} MB 未満です。WebGL2 では CPU が計算します。誤差は基準の計算との差です。`,
  },
});
