import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    title: 'Open pool',
    timing: (size: string) => `Open pool: timing ${size}² cells`,
    table: 'Steps at 27 Hz',
    columns: ['Back end and grid', 'ms a step', '× real time', 'MB', 'Error', 'Target met'],
    yes: 'yes',
    no: 'NO',
    note: (size: string, cpu: string, gpu: string, megabytes: string) =>
      `The target, on ${size}², is ${cpu} × real time on the CPU and ${gpu} × on a real GPU, in under ${megabytes} MB. With WebGL2 the CPU takes the steps. The error is against the plain stepper.`,
  },
  ja: {
    title: '壁のないプール',
    timing: (size) => `壁のないプール：${size}² の格子を測定中`,
    table: '27 Hz での計算',
    columns: [
      '計算方式と格子',
      '1 ステップの ms',
      '実時間の倍数',
      'メモリー（MB）',
      '誤差',
      '目標の達成',
    ],
    yes: '達成',
    no: '未達',
    note: (size, cpu, gpu, megabytes) =>
      `目標は、${size}² の格子で CPU なら実時間の ${cpu} 倍、実際の GPU なら ${gpu} 倍、メモリーは ${megabytes} MB 未満です。WebGL2 では CPU が計算します。誤差は基準の計算との差です。`,
  },
});
