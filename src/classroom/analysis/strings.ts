import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    needsColumns: 'A graph needs two columns of numbers.',
    noPoints: 'There are no points to plot yet.',
    skipped: (count: string) =>
      `Rows that are not plotted: ${count}. A row needs a number for both axes, and a logarithmic axis needs a number above zero.`,
    against: (up: string, across: string) => `${up} against ${across}`,
    noCurve: {
      noUnit: (heading: string) => `The theory is not drawn, because “${heading}” has no unit.`,
      unknownUnit: (heading: string, units: string) =>
        `The theory is not drawn, because it cannot convert the unit of “${heading}”. It can use these units: ${units}.`,
      noNumber: (heading: string) =>
        `The theory is not drawn for rows that have no number under “${heading}”.`,
      outOfRange: (heading: string, low: string, high: string) =>
        `The theory is not drawn where “${heading}” is outside the range from ${low} to ${high}. Check the unit in that heading.`,
      noValues: 'The theory is not drawn, because it gives no values that fit on these axes.',
      failed: 'The theory could not be calculated. Reload the app, and try again.',
    },
    tracing: 'Calculating the theory…',
    unknownWord: (word: string, heading: string) =>
      `The app does not recognise “${word}” under “${heading}”, so the theory uses the choice in the graph’s settings.`,
    setUp: {
      liquid: 'Liquid, for the theory',
      custom: 'Custom',
      density: 'Density',
      tension: 'Surface tension',
      viscosity: 'Viscosity',
      depth: 'Depth',
    },
    residual: 'Residual: measured − fitted',
    residualShare: 'Residual: measured − fitted (%)',
    theory: 'Theory',
    fit: {
      tooFew: 'A line can be fitted once there are three points.',
      upright: 'A line can be fitted once there are two different values of x.',
      notPositive: 'A power law can be fitted only if every x and y is above zero.',
      slope: (value: string) => `Slope ${value}`,
      intercept: (value: string) => `Intercept ${value}`,
      root: (value: string) => `Reaches y = 0 at x = ${value}`,
      exponent: (value: string) => `y = Axⁿ, with n = ${value}`,
      factor: (value: string) => `Coefficient A = ${value}`,
      per: (up: string, across: string) => `${up} per ${across}`,
      points: (count: string) => `${count} points`,
      errors: 'Each ± is an uncertainty (one standard error).',
    },
  },
  ja: {
    needsColumns: 'グラフには数値の列が 2 つ必要です。',
    noPoints: 'グラフにする点がまだありません。',
    skipped: (count) =>
      `${count} 行はグラフにしていません。縦軸と横軸の両方に数値が必要です。対数目盛では、0 より大きい数値が必要です。`,
    against: (up, across) => `${across}と${up}の関係`,
    noCurve: {
      noUnit: (heading) => `「${heading}」に単位がないため、理論値を描けません。`,
      unknownUnit: (heading, units) =>
        `「${heading}」の単位を換算できないため、理論値を描けません。使える単位は ${units} です。`,
      noNumber: (heading) => `「${heading}」に数値がない行には、理論値を描けません。`,
      outOfRange: (heading, low, high) =>
        `「${heading}」が ${low}〜${high} の範囲の外では、理論値を描けません。見出しの単位を確かめてください。`,
      noValues: 'この軸の範囲に入る理論値がないため、描けません。',
      failed: '理論値を計算できませんでした。再読み込みして、もう一度試してください。',
    },
    tracing: '理論値を計算しています…',
    unknownWord: (word, heading) =>
      `「${heading}」の「${word}」はアプリが知らない言葉なので、理論値にはグラフの設定で選んだものを使います。`,
    setUp: {
      liquid: '理論値に使う液体',
      custom: '自由設定',
      density: '密度',
      tension: '表面張力',
      viscosity: '動粘度',
      depth: '深さ',
    },
    residual: '残差（測定値 − 近似値）',
    residualShare: '残差（測定値 − 近似値、%）',
    theory: '理論値',
    fit: {
      tooFew: '近似線を引くには、点が 3 個以上必要です。',
      upright: '近似線を引くには、x の値が 2 種類以上必要です。',
      notPositive: '累乗の式で近似するには、x と y がすべて 0 より大きい必要があります。',
      slope: (value) => `傾き ${value}`,
      intercept: (value) => `切片 ${value}`,
      root: (value) => `y = 0 になる x の値 ${value}`,
      exponent: (value) => `y = Axⁿ の指数 n = ${value}`,
      factor: (value) => `係数 A = ${value}`,
      per: (up, across) => `${up}（1 ${across} あたり）`,
      points: (count) => `点の数 ${count}`,
      errors: '± のあとの数は誤差（標準誤差）です。',
    },
  },
});
