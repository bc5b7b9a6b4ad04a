import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    about:
      'This tool shakes a copy of the dish at five frequencies. At each one, it finds the shaking strength at which small waves neither grow nor die away.',
    missed: (frequencies: string) =>
      `At ${frequencies} Hz, no threshold was found within the range of the shaking strength.`,
  },
  ja: {
    about:
      '同じ容器を 5 つの振動数で揺らします。それぞれで、小さい波が成長も減衰もしない揺れの強さを求めます。',
    missed: (frequencies) =>
      `${frequencies} Hz では、揺らせる範囲にしきい値が見つかりませんでした。`,
  },
});
