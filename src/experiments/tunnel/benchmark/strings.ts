import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    title: 'Wind tunnel',
    table: 'Steps past a cylinder',
    cellStep: 'ns per cell per step',
    speed: 'Chords per second',
    bytes: 'Bytes per cell',
    overCopy: 'Time ÷ time to copy',
    note: 'There are three targets. A cell should take no longer on a large grid than on a small one. It should use at most 100 bytes. On a real GPU’s largest grid, a step should take at most twice as long as copying the same bytes. The error is the difference from the reference calculation.',
    readBack: {
      title: 'Copying the flow for a picture',
      megabytes: 'MB per frame',
      wait: 'ms per frame',
      work: 'Main thread, ms',
      share: 'Main thread, % of a frame',
      note: 'Each picture is drawn from a copy of the flow. The main thread works for only part of the time that the copy takes, and is free for the rest. A frame is 1/60 of a second.',
    },
  },
  ja: {
    title: '風洞',
    table: '円柱まわりの計算',
    cellStep: '1 セルのナノ秒',
    speed: '毎秒の翼弦',
    bytes: '1 セルのバイト',
    overCopy: 'コピーとの比',
    note: '目標は、格子が大きくなっても 1 セルの時間が増えないこと、1 セルあたり 100 バイト以下、実際の GPU の最大の格子で同じ量のコピーの 2 倍以内です。誤差は基準の計算との差です。',
    readBack: {
      title: '描画のための流れのコピー',
      megabytes: '1 フレームの MB',
      wait: '1 フレームのミリ秒',
      work: 'メインスレッドのミリ秒',
      share: 'メインスレッドの割合（%）',
      note: '画面は、流れのデータのコピーをもとに描きます。メインスレッドが働くのはコピーにかかる時間の一部だけで、残りの時間はほかの処理ができます。割合は、1 フレーム（1/60 秒）に対する値です。',
    },
  },
});
