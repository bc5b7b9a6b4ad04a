import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    equationsTitle: 'The equations',
    symbolsTitle: 'What the symbols mean',
    unit: (unit: string) => `(${unit})`,
    noUnit: '(no unit)',
    symbols: {
      t: 'Time',
      g: 'Acceleration of gravity',
      σ: 'Surface tension',
      ρ: 'Density',
      d: 'The rate of change with time. With a 2, it is the rate of change of that rate.',
      '∂': 'The rate of change with one variable, while the others stay the same',
      tanh: 'A function that is nearly 1 if the depth is over half a wavelength, and smaller in shallower liquid',
    },
  },
  ja: {
    equationsTitle: '計算に使う式',
    symbolsTitle: '記号の意味',
    unit: (unit) => `（${unit}）`,
    noUnit: '（単位なし）',
    symbols: {
      t: '時刻',
      g: '重力加速度',
      σ: '表面張力',
      ρ: '密度',
      d: '時間に対する変化率（微分）。2 がつくと、変化率の変化率を表します。',
      '∂': 'ほかの変数を一定にしたときの、1 つの変数に対する変化率（偏微分）',
      tanh: '深さが波長の半分より大きければほぼ 1 で、浅いほど小さくなる関数',
    },
  },
});
