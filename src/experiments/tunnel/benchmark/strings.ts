import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    title: 'Wind tunnel',
    table: 'Steps past a cylinder',
    cellStep: 'ns a cell-step',
    speed: 'Chords a second',
    bytes: 'Bytes a cell',
    overCopy: '÷ a copy',
    note: 'The targets: as many ns on a large grid as on a small one, at most 100 bytes a cell, and on a real GPU’s largest grid at most twice as long as copying the same bytes. The error is against the plain stepper.',
  },
  ja: {
    title: '風洞',
    table: '円柱まわりの計算',
    cellStep: '1 セルのナノ秒',
    speed: '毎秒の翼弦',
    bytes: '1 セルのバイト',
    overCopy: 'コピーとの比',
    note: '目標は、格子が大きくなっても 1 セルの時間が増えないこと、1 セルあたり 100 バイト以下、実際の GPU の最大の格子で同じ量のコピーの 2 倍以内です。誤差は基準の計算との差です。',
  },
});
