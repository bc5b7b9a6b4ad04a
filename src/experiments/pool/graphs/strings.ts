import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    spectrum: 'The spectrum of the surface. Each wave makes two opposite spots.',
    aboutSpots: 'In this spectrum, each wave makes two opposite spots, which show its direction.',
    symmetry: 'Symmetry',
    fold: (n: string) => `${n}-fold`,
    none: 'none',
    measured: (n: string) => `${n}-fold`,
    noSymmetry: 'No clear symmetry',
    howMeasured: (candidate: string, clear: string) =>
      `With n-fold symmetry, the spots look the same after a turn of 360°\u00a0÷\u00a0n. Each bar shows how well they match, from 0 to 1. The first bar over ${candidate} gives the symmetry, if it is also over ${clear}.`,
    tooSteep: (slope: string, limit: string) =>
      `The steepest waves are being made lower, because this model cannot calculate them. The root mean square slope is ${slope}, and the limit is ${limit}.`,
    onset: (amplitude: string) =>
      `The threshold is a shaking strength of ${amplitude}\u00a0×\u00a0gravity.`,
    onsetOfTwo: (amplitude: string) =>
      `The threshold is a shaking strength of ${amplitude}\u00a0×\u00a0gravity, for both frequencies together.`,

    map: 'Pattern map',
    runs: (count: string) => (count === '1' ? '1 result' : `${count} results`),
    mapName: (liquid: string, depth: string) => `${liquid}, ${depth} mm deep`,
    withTones: (name: string, ratio: string, mix: string, phase: string) =>
      `${name}, two frequencies in the ratio ${ratio} (mixing angle\u00a0${mix}°, phase difference\u00a0${phase}°)`,
    laboratoryOil: 'The oil of the 1997 experiment',
    customLiquid: (density: string, tension: string, viscosity: string) =>
      `Custom liquid (${density}\u00a0kg/m³, ${tension}\u00a0mN/m, ${viscosity}\u00a0mm²/s)`,
    maps: 'Your maps',
    aboutMaps:
      'Each liquid and depth has its own map. Tap one to show it, and to repeat its latest run.',
    fresh: 'Grew from still liquid',
    carried: 'Grew from earlier waves',
    laboratory: '1997 experiment',
    laboratoryOther: '1997 experiment (another liquid)',
    restart: (frequency: string) => `Restart at ${frequency} Hz`,
    useOil: 'Use the 1997 oil',
    clear: 'Clear',
    clearing: 'clearing',
    empty:
      'Each steady pattern that grows in this liquid is marked here. Tap a frequency on the map to try it.',
    record: (frequency: string, pattern: string) => `${pattern} at ${frequency} Hz`,
    found: (records: string) => `You have found ${records}. Tap a frequency on the map to try it.`,
    published:
      'In a real experiment in 1997, Binks and van de Water saw squares above 41 Hz, hexagons below 36 Hz, and eight-fold patterns near 29 Hz.',
  },
  ja: {
    spectrum: '液面のスペクトルです。1 つの波が、向かい合う 2 つの点になります。',
    aboutSpots: 'このスペクトルでは、1 つの波が向かい合う 2 つの点になり、波の向きを表します。',
    symmetry: '対称性',
    fold: (n) => `${n} 回`,
    none: 'なし',
    measured: (n) => `${n} 回対称`,
    noSymmetry: 'はっきりした対称性なし',
    howMeasured: (candidate, clear) =>
      `360°\u00a0÷\u00a0n だけ回すと点が元と重なるとき、n 回対称といいます。棒は、重なりのよさを 0 から 1 で表します。上から見て最初に ${candidate} を超えた棒が ${clear} も超えていれば、その対称性と判定します。`,
    tooSteep: (slope, limit) =>
      `このモデルでは計算できないため、傾きが急な波を低くしています。傾きの二乗平均平方根は ${slope} で、上限は ${limit} です。`,
    onset: (amplitude) => `揺れの強さのしきい値は、重力の ${amplitude} 倍です。`,
    onsetOfTwo: (amplitude) =>
      `揺れの強さのしきい値は、2 つの揺れを合わせて重力の ${amplitude} 倍です。`,

    map: '模様の分布図',
    runs: (count) => `結果 ${count} 件`,
    mapName: (liquid, depth) => `${liquid}、深さ ${depth} mm`,
    withTones: (name, ratio, mix, phase) =>
      `${name}、振動数比 ${ratio}（混合角\u00a0${mix}°、位相差\u00a0${phase}°）`,
    laboratoryOil: '1997 年の実験の油',
    customLiquid: (density, tension, viscosity) =>
      `自由設定の液体（${density}\u00a0kg/m³、${tension}\u00a0mN/m、${viscosity}\u00a0mm²/s）`,
    maps: '分布図の一覧',
    aboutMaps:
      '分布図は、液体と深さごとに分かれています。タップすると、その図を表示して、最後の実験をもう一度行います。',
    fresh: '静かな液面から成長',
    carried: '前の波から成長',
    laboratory: '1997 年の実験',
    laboratoryOther: '1997 年の実験（別の液体）',
    restart: (frequency) => `${frequency} Hz で最初から`,
    useOil: '1997 年の油にする',
    clear: '消去',
    clearing: '消去',
    empty:
      'この液体で成長して一定になった模様が、ここに記録されます。図の上で振動数をタップすると、その振動数を試せます。',
    record: (frequency, pattern) => `${frequency} Hz で ${pattern}`,
    found: (records) =>
      `これまでの結果は、${records}です。図の上で振動数をタップすると、その振動数を試せます。`,
    published:
      'ビンクスとファン・デ・ワーテルの実験（1997 年）では、41 Hz より上で正方形、36 Hz より下で六角形、29 Hz 付近で 8 回対称が見られました。',
  },
});
