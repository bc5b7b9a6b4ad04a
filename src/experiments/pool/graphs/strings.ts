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
    onset: (amplitude: string) => `A drive of 1 is the onset, ${amplitude} g.`,
    onsetOfTwo: (amplitude: string) =>
      `A drive of 1 is the onset, ${amplitude} g for both tones together.`,

    map: 'Pattern map',
    runs: (count: string) => (count === '1' ? '1 result' : `${count} results`),
    mapName: (liquid: string, depth: string) => `${liquid}, ${depth} mm deep`,
    withTones: (name: string, ratio: string, mix: string, phase: string) =>
      `${name}, two tones as ${ratio} (χ\u00a0${mix}°, ψ\u00a0${phase}°)`,
    laboratoryOil: 'The laboratory’s oil',
    customLiquid: (density: string, tension: string, viscosity: string) =>
      `Custom liquid (${density}\u00a0kg/m³, ${tension}\u00a0mN/m, ${viscosity}\u00a0mm²/s)`,
    maps: 'Your maps',
    aboutMaps:
      'Each liquid and depth has its own map. Tap one to show it, and to run its latest result again.',
    fresh: 'From noise',
    carried: 'From another pattern',
    laboratory: 'Laboratory',
    laboratoryOther: 'Laboratory, in its own oil',
    restart: (frequency: string) => `Run ${frequency} Hz from noise`,
    useOil: 'Use that oil',
    clear: 'Clear',
    clearing: 'clearing',
    empty: 'Each pattern that settles in this liquid is marked here. Tap a frequency to try it.',
    record: (frequency: string, pattern: string) => `${pattern} at ${frequency} Hz`,
    found: (records: string) => `Found: ${records}. Tap a frequency to try it.`,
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
    onset: (amplitude) => `強さ 1 がしきい値で、${amplitude} g です。`,
    onsetOfTwo: (amplitude) => `強さ 1 がしきい値で、2 つ合わせて ${amplitude} g です。`,

    map: '模様の地図',
    runs: (count) => `結果 ${count} 件`,
    mapName: (liquid, depth) => `${liquid}、深さ ${depth} mm`,
    withTones: (name, ratio, mix, phase) =>
      `${name}、振動数比 ${ratio}（χ\u00a0${mix}°、ψ\u00a0${phase}°）`,
    laboratoryOil: '論文の油',
    customLiquid: (density, tension, viscosity) =>
      `自由設定の液体（${density}\u00a0kg/m³、${tension}\u00a0mN/m、${viscosity}\u00a0mm²/s）`,
    maps: '地図の一覧',
    aboutMaps:
      '地図は液体と深さごとに分かれています。タップするとその地図を表示し、最後の結果をもう一度試します。',
    fresh: 'ゆらぎから',
    carried: '別の模様から',
    laboratory: '論文',
    laboratoryOther: '論文（別の油）',
    restart: (frequency) => `${frequency} Hz で最初から`,
    useOil: '論文の油にする',
    clear: '消去',
    clearing: '消去',
    empty: 'この液体で落ち着いた模様が、ここに記録されます。振動数をタップすると試せます。',
    record: (frequency, pattern) => `${frequency} Hz で ${pattern}`,
    found: (records) => `結果：${records}。振動数をタップすると試せます。`,
    published:
      'ビンクスとファン・デ・ワーテルの実験（1997 年）では、41 Hz より上で正方形、36 Hz より下で六角形、29 Hz 付近で 8 回対称が見られました。',
  },
});
