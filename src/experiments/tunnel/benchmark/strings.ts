import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    title: 'Wind tunnel',
    timing: (backend: string) => `Wind tunnel: timing ${backend}`,
    table: 'Steps past a cylinder',
    columns: [
      'Back end and grid',
      'ns a cell-step',
      'Chords a second',
      'Bytes a cell',
      '÷ a copy',
      'Error',
    ],
    note: 'The targets: as many ns on a large grid as on a small one, at most 100 bytes a cell, and on a real GPU’s largest grid at most twice as long as copying the same bytes. The error is against the plain stepper.',
  },
  ja: {
    title: '風洞',
    timing: (backend) => `風洞：${backend} を測定中`,
    table: '円柱まわりの計算',
    columns: [
      '計算方式と格子',
      '1 セルのナノ秒',
      '毎秒の翼弦',
      '1 セルのバイト',
      'コピーとの比',
      '誤差',
    ],
    note: '目標は、格子が大きくなっても 1 セルの時間が増えないこと、1 セルあたり 100 バイト以下、実際の GPU の最大の格子で同じ量のコピーの 2 倍以内です。誤差は基準の計算との差です。',
  },
});
