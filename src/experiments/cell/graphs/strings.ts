import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    title: 'Figures',
    picture: 'The share of the waves’ power that has each number of nodal diameters',
    share: 'share of the power, %',
    bar: (diameters: number, percent: number) => `${percent} % has m = ${diameters}`,
    flat: 'Only noise',
    note: 'm is the number of nodal diameters, and the power is the square of the height. Rings have m = 0.',
  },
  ja: {
    title: '模様の内訳',
    picture: '節の直径の数ごとの、波の強さの割合',
    share: '強さの割合 [%]',
    bar: (diameters, percent) => `m = ${diameters} が ${percent} %`,
    flat: 'ノイズのみ',
    note: 'm は節の直径の数、強さは高さの 2 乗です。同心円の輪は m = 0 です。',
  },
});
