import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    spectrum: 'The spectrum of the surface: a pair of opposite spots for each wave',
    symmetry: 'Symmetry',
    fold: (n: string) => `${n}-fold`,
    none: 'none',
    measured: (n: string, order: string) => `${n}-fold, order ${order}`,
    noSymmetry: 'No symmetry',
    howMeasured: (candidate: string, clear: string) =>
      `Each bar says how well the spots on the ring repeat at that many steps round it. The first bar to pass ${candidate} decides, if it also passes the line at ${clear}.`,
    guard: (state: string, slope: string, limit: string) =>
      `Guard ${state}: slope ${slope}, limit ${limit}`,
    guardStates: { idle: 'idle', trimming: 'trims peaks', acting: 'at work' },
    onset: (own: string, exact: string) =>
      `Onset ${own} g. With exact damping, as in the dish, it is ${exact} g.`,
    onsetOfTwo: (own: string) => `Onset ${own} g, for both tones together. The dish has only one.`,

    map: 'Pattern map',
    runs: (count: string) => (count === '1' ? '1 result' : `${count} results`),
    fresh: 'From noise',
    carried: 'From another pattern',
    laboratory: 'Laboratory',
    laboratoryOther: 'Laboratory, in its own oil',
    runAfresh: (frequency: string) => `Run ${frequency} Hz from noise`,
    useOil: 'Use that oil',
    clear: 'Clear',
    clearing: 'clearing',
    empty: 'Each pattern that settles in this liquid is marked here. Tap a frequency to try it.',
    finding: (frequency: string, pattern: string) => `${pattern} at ${frequency} Hz`,
    found: (findings: string) => `Found: ${findings}. Tap a frequency to try it.`,
    published:
      'Binks and van de Water (1997) saw squares above 41 Hz, hexagons from 36 Hz down, and eight-fold patterns near 29 Hz.',
  },
  ja: {
    spectrum: '液面のスペクトル。1 つの波が、向かい合う 2 つの点になります',
    symmetry: '対称性',
    fold: (n) => `${n} 回`,
    none: 'なし',
    measured: (n, order) => `${n} 回対称、秩序度 ${order}`,
    noSymmetry: '対称性なし',
    howMeasured: (candidate, clear) =>
      `棒は、輪の上の点がその回数でどれだけよく繰り返すかを示します。最初に ${candidate} を超えた棒が ${clear} の線も超えていれば、その対称性とします。`,
    guard: (state, slope, limit) => `リミッター${state}：傾き ${slope}、上限 ${limit}`,
    guardStates: { idle: '待機中', trimming: '一瞬作動', acting: '作動中' },
    onset: (own, exact) =>
      `しきい値 ${own} g。減衰の式が簡単なため、厳密な理論（容器）の ${exact} g とは違います。`,
    onsetOfTwo: (own) => `しきい値は 2 つ合わせて ${own} g。容器の揺れは 1 つだけです。`,

    map: '模様の地図',
    runs: (count) => `結果 ${count} 件`,
    fresh: 'ゆらぎから',
    carried: '別の模様から',
    laboratory: '論文',
    laboratoryOther: '論文（別の油）',
    runAfresh: (frequency) => `${frequency} Hz で最初から`,
    useOil: '論文の油にする',
    clear: '消去',
    clearing: '消去',
    empty: 'この液体で落ち着いた模様が、ここに記録されます。振動数をタップすると試せます。',
    finding: (frequency, pattern) => `${frequency} Hz で ${pattern}`,
    found: (findings) => `結果：${findings}。振動数をタップすると試せます。`,
    published:
      'ビンクスとファン・デ・ワーテルの実験（1997 年）では、41 Hz より上で正方形、36 Hz より下で六角形、29 Hz 付近で 8 回対称が見られました。',
  },
});
