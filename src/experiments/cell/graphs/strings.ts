import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    title: 'Patterns in the waves',
    picture: 'The share of the waves’ intensity that has each number of nodal diameters',
    share: 'share of intensity, %',
    bar: (diameters: number, percent: number) =>
      `${percent} % of the intensity has m = ${diameters}`,
    flat: 'No waves',
    note: 'm is the number of nodal diameters, lines through the centre that stay still. Rings have m = 0. The intensity is proportional to the square of the wave height.',
  },
  ja: {
    title: '模様の内訳',
    picture: '節直径の数ごとの、波の強さの割合',
    share: '強さの割合 [%]',
    bar: (diameters, percent) => `m = ${diameters} が ${percent} %`,
    flat: '波はありません',
    note: 'm は節直径（中心を通る、動かない線）の数で、同心円では m = 0 です。波の強さは、高さの 2 乗に比例します。',
  },
});
