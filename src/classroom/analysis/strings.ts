import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    needsColumns: 'A graph needs two columns of numbers.',
    noPoints: 'There is nothing to plot yet.',
    skipped: (count: string) =>
      `Rows left out: ${count}. They lack a number here, or are not above zero on a log axis.`,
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
      failed: 'The theory could not be worked out. Reload the app, and try again.',
    },
    tracing: 'Working out the theory…',
    unknownWord: (word: string, heading: string) =>
      `The theory does not know “${word}” under “${heading}”, so it uses the choice in the graph’s controls.`,
    setUp: {
      liquid: 'Theory’s liquid',
      custom: 'Custom',
      density: 'Density',
      tension: 'Surface tension',
      viscosity: 'Viscosity',
      depth: 'Depth',
    },
    residual: 'Residual',
    residualShare: 'Residual (%)',
    theory: 'Theory',
    fit: {
      tooFew: 'A fit with errors needs three points or more.',
      upright: 'A fit needs at least two different values of x.',
      notPositive: 'A power law needs every x and y to be above zero.',
      slope: (value: string) => `Slope ${value}`,
      intercept: (value: string) => `Intercept ${value}`,
      root: (value: string) => `Zero at ${value}`,
      exponent: (value: string) => `y = Axⁿ, with n = ${value}`,
      factor: (value: string) => `Factor A = ${value}`,
      per: (up: string, across: string) => `${up} per ${across}`,
      points: (count: string) => `${count} points; ± is one standard error`,
    },
  },
  ja: {
    needsColumns: 'グラフには数値の列が 2 つ必要です。',
    noPoints: 'グラフにする点がまだありません。',
    skipped: (count) => `${count} 行を除きました。数値がないか、対数軸で 0 以下の行です。`,
    against: (up, across) => `${across}に対する${up}`,
    noCurve: {
      noUnit: (heading) => `「${heading}」に単位がないため、理論は描かれません。`,
      unknownUnit: (heading, units) =>
        `「${heading}」の単位を換算できないため、理論は描かれません。使える単位は ${units} です。`,
      noNumber: (heading) => `「${heading}」に数値がない行には、理論は描かれません。`,
      outOfRange: (heading, low, high) =>
        `「${heading}」が ${low}〜${high} の範囲外のところには、理論は描かれません。見出しの単位を確かめてください。`,
      noValues: 'この軸に描ける値がないため、理論は描かれません。',
      failed: '理論を計算できませんでした。再読み込みして、もう一度お試しください。',
    },
    tracing: '理論を計算しています…',
    unknownWord: (word, heading) =>
      `「${heading}」の「${word}」は理論にない言葉なので、グラフの設定で選んだものを使います。`,
    setUp: {
      liquid: '理論の液体',
      custom: '自由設定',
      density: '密度',
      tension: '表面張力',
      viscosity: '動粘度',
      depth: '深さ',
    },
    residual: '残差',
    residualShare: '残差 (%)',
    theory: '理論',
    fit: {
      tooFew: '誤差つきの当てはめには 3 点以上が必要です。',
      upright: '当てはめには、x の値が 2 種類以上必要です。',
      notPositive: 'べき乗則の当てはめには、x と y がすべて正である必要があります。',
      slope: (value) => `傾き ${value}`,
      intercept: (value) => `切片 ${value}`,
      root: (value) => `ゼロになる点 ${value}`,
      exponent: (value) => `y = Axⁿ の指数 n = ${value}`,
      factor: (value) => `係数 A = ${value}`,
      per: (up, across) => `${up}（1 ${across} あたり）`,
      points: (count) => `${count} 点、± は標準誤差`,
    },
  },
});
