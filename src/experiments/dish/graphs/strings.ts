import { translated } from '../../../core/text.ts';

function count(number: string, thing: string): string {
  return `${number} ${thing}${number === '1' ? '' : 's'}`;
}

export const text = translated({
  en: {
    probe: (x: string, y: string) =>
      `Probe, at ${x} mm across and ${y} mm up. Drag it, or use the arrow keys.`,
    gauge: {
      title: 'Shaking',
      unshaken: 'Not shaking',
      multiple: (amplitude: string, times: string) => `${amplitude} g is ${times} × threshold`,
      threshold: 'onset threshold',
      splash: 'splash',
      inG: (amplitude: string) => `${amplitude} g`,
      about: (amplitude: string) => `≈ ${amplitude} g`,
      capped: (times: string) => `Held to ${times} × threshold`,
    },

    section: {
      title: 'Cross-section',
      picture: 'The surface from the side, along the diameter through the probe',
      across: 'mm',
      up: 'height, mm',
      exaggeration: (times: string) => `Vertical scale × ${times}`,
      ruler: (wavelength: string) => `λ = ${wavelength} mm`,
      cursor: (place: string, height: string) => `${height} mm at ${place} mm`,
      flat: 'It is flat along this line.',
      reach: (height: string) => `Waves reach about ${height} mm.`,
      wavelength: (wavelength: string) => `Theory gives λ = ${wavelength} mm.`,
      tooLong: (wavelength: string) => `Theory gives λ = ${wavelength} mm, too long to fit.`,
      probe: (distance: string) => `Drag the probe, now ${distance} mm from the centre.`,
    },

    scope: {
      title: 'Scope',
      dishPicture: 'The height of the dish, for two periods of the shaking',
      probePicture: 'The height of the surface at the probe, for the same time',
      dish: (unit: string) => `dish, ${unit}`,
      probe: 'surface at the probe, mm',
      time: 'ms',
      cursor: (time: string, height: string) => `${height} mm at ${time} ms`,
      measured: (frequency: string) => `Measured ${frequency} Hz`,
      measuredRatio: (frequency: string, ratio: string) =>
        `Measured ${frequency} Hz = ${ratio} × shaking`,
      mixed: (frequency: string) => `A mixture, strongest near ${frequency} Hz`,
      tooFew: 'Too few samples',
      noise: 'Only noise at the probe',
      stroke: (stroke: string, whole: string, unit: string) =>
        `The dish moves ±${stroke} ${unit} (${whole} peak to peak).`,
      atRest: 'The dish is at rest.',
      folded: (samples: string, swing: string) =>
        `The best sine through ${samples} folded samples is ±${swing} mm.`,
      lastSweep: (swing: string) =>
        `The waves are not in step, so only one sweep is shown. Its best sine is ±${swing} mm.`,
      tooFewNote: 'The samples must span two whole waves to give a frequency.',
      noiseNote: 'The surface there is too still to have a frequency.',
    },

    stability: {
      title: 'Stability',
      nearPicture: 'The resonance tongues of this dish near the current frequency',
      wholePicture: 'The onset and the splash limit at every frequency',
      withKeys: (picture: string) =>
        `${picture}. Aim with the arrow keys, and press Enter to go there.`,
      crosshair: (frequency: string, amplitude: string) => `${amplitude} g at ${frequency} Hz`,
      frequency: 'Hz',
      amplitude: 'amplitude, g',
      flat: 'flat',
      onset: (amplitude: string, frequency: string) =>
        `With no walls: ${amplitude} g at ${frequency} Hz`,
      onsetKey: 'exact onset, no walls',
      tonguesKey: 'waves',
      splashKey: 'splash',
      nowKey: 'now',
      resonance: 'Resonance',
      previous: 'Previous resonance',
      next: 'Next resonance',
      wholeRange: 'Whole range',
      roundMode: (diameters: string, circles: string) =>
        `The first mode to wake has ${count(diameters, 'nodal diameter')} and ${count(circles, 'nodal circle')}.`,
      squareMode: (across: string, up: string) =>
        `The first mode to wake has ${across} by ${up} half waves.`,
      numberedMode: (place: string) =>
        `The first mode to wake is number ${place} of this shape, counted from the longest wave.`,
      denseModes: 'The modes lie so close together here that one is always in tune.',
      noTips: 'No wave that swings at half this frequency fits the dish.',
      tapTongue: 'Tap a dot to go to that tongue’s tip.',
      tapAnywhere: 'Tap the chart to go there.',
      crowded: 'The tongues merge here, and only some are drawn.',
      noneHere: 'These tongues need more than the shaker can give.',
      noneFurther: 'There is no further resonance within reach.',
      failed: 'The chart could not be computed. Open this tab again to retry.',
    },

    growth: {
      title: 'Growth',
      picture: 'The height of the waves against time, on a logarithmic scale',
      time: 's',
      height: 'rms height, mm',
      cursor: (time: string, height: string) => `${height} mm at ${time} s`,
      growing: (rate: string) => `Growing at ${rate} /s`,
      decaying: (rate: string) => `Decaying at ${rate} /s`,
      steady: (height: string) => `Steady at ${height} mm`,
      tooFew: 'No rate yet',
      noise: 'Only noise',
      unsteady: 'Unsteady',
      doubles: (height: string, seconds: string) =>
        `The rms height is ${height} mm, and doubles every ${seconds} s.`,
      halves: (height: string, seconds: string) =>
        `The rms height is ${height} mm, and halves every ${seconds} s.`,
      fitted: (seconds: string, error: string) =>
        `The dashed line fits the last ${seconds} s, to ±${error} /s.`,
      steadyNote: (seconds: string) =>
        `The height has shown no clear rise or fall in the last ${seconds} s.`,
      tooFewNote: 'A rate is fitted once the waves have run undisturbed for a moment.',
      unsteadyNote: 'The height swings too much to have one rate.',
      noiseNote: 'The surface is too flat to have a rate.',
    },
  },
  ja: {
    probe: (x, y) => `測定点（横 ${x} mm、縦 ${y} mm）。ドラッグか矢印キーで動かせます。`,
    gauge: {
      title: '揺れ',
      unshaken: '揺れなし',
      multiple: (amplitude, times) => `${amplitude} g はしきい値の ${times} 倍`,
      threshold: '発生のしきい値',
      splash: 'しぶき',
      inG: (amplitude) => `${amplitude} g`,
      about: (amplitude) => `≈ ${amplitude} g`,
      capped: (times) => `しきい値の ${times} 倍に制限中`,
    },

    section: {
      title: '断面',
      picture: '測定点を通る直径に沿って、液面を横から見た図',
      across: 'mm',
      up: '高さ [mm]',
      exaggeration: (times) => `縦の倍率 ${times} 倍`,
      ruler: (wavelength) => `λ = ${wavelength} mm`,
      cursor: (place, height) => `位置 ${place} mm で ${height} mm`,
      flat: 'この線上では液面は平らです。',
      reach: (height) => `波の高さは最大で約 ${height} mm です。`,
      wavelength: (wavelength) => `理論値は λ = ${wavelength} mm です。`,
      tooLong: (wavelength) => `理論値は λ = ${wavelength} mm で、容器に収まりません。`,
      probe: (distance) => `測定点（中心から ${distance} mm）はドラッグで動かせます。`,
    },

    scope: {
      title: '波形',
      dishPicture: '揺れの 2 周期分の、容器の高さの変化',
      probePicture: '同じ時間の、測定点での液面の高さの変化',
      dish: (unit) => `容器 [${unit}]`,
      probe: '測定点の液面 [mm]',
      time: 'ms',
      cursor: (time, height) => `${time} ms で ${height} mm`,
      measured: (frequency) => `測定値 ${frequency} Hz`,
      measuredRatio: (frequency, ratio) => `測定値 ${frequency} Hz = 揺れの ${ratio} 倍`,
      mixed: (frequency) => `複数の波（主に ${frequency} Hz 付近）`,
      tooFew: 'データ不足',
      noise: '測定点はノイズのみ',
      stroke: (stroke, whole, unit) =>
        `容器は ±${stroke} ${unit}（全振幅 ${whole} ${unit}）上下しています。`,
      atRest: '容器は静止しています。',
      folded: (samples, swing) =>
        `${samples} 個のデータを周期ごとに重ねて正弦波を当てはめると、±${swing} mm です。`,
      lastSweep: (swing) =>
        `波が揺れと同期していないため、1 回分だけ表示しています。正弦波を当てはめると ±${swing} mm です。`,
      tooFewNote: '振動数を求めるには、波 2 周期分のデータが必要です。',
      noiseNote: '測定点の液面がほとんど動かないため、振動数は求められません。',
    },

    stability: {
      title: '安定性',
      nearPicture: '現在の振動数の近くにある、この容器の共振域',
      wholePicture: '振動数ごとの、波が立つしきい値としぶきが飛ぶ限界',
      withKeys: (picture) =>
        `${picture}。矢印キーで位置を決めて Enter キーを押すと、その条件に移ります。`,
      crosshair: (frequency, amplitude) => `${frequency} Hz で ${amplitude} g`,
      frequency: 'Hz',
      amplitude: '振幅 [g]',
      flat: '平ら',
      onset: (amplitude, frequency) => `壁がなければ ${frequency} Hz で ${amplitude} g`,
      onsetKey: 'しきい値（壁なし）',
      tonguesKey: 'この容器の共振域',
      splashKey: 'しぶき',
      nowKey: '現在',
      resonance: '共振',
      previous: '前の共振',
      next: '次の共振',
      wholeRange: '全範囲',
      roundMode: (diameters, circles) =>
        `最初に現れるモードの節線は、直径が ${diameters} 本、円が ${circles} 本です。`,
      squareMode: (across, up) =>
        `最初に現れるモードでは、半波長が横に ${across} 個、縦に ${up} 個並びます。`,
      numberedMode: (place) =>
        `最初に立つのは、波長の長いほうから数えて ${place} 番目のモードです。`,
      denseModes: 'モードが密に並んでいるため、必ずどれかが共鳴します。',
      noTips: 'この振動数の半分で振動する波は、この容器には収まりません。',
      tapTongue: '点をタップすると、その共振域の先端に移ります。',
      tapAnywhere: 'グラフをタップすると、その条件に移ります。',
      crowded: 'このあたりは共振域が重なり合うため、一部だけを描いています。',
      noneHere: 'これらの共振域には、装置の限界を超える振幅が必要です。',
      noneFurther: 'この先には、届く範囲の共振はありません。',
      failed: 'グラフを計算できませんでした。このタブを開き直すと、もう一度計算します。',
    },

    growth: {
      title: '成長',
      picture: '波の高さの時間変化（対数目盛）',
      time: 's',
      height: '高さの実効値 [mm]',
      cursor: (time, height) => `${time} s で ${height} mm`,
      growing: (rate) => `成長率 ${rate} /s`,
      decaying: (rate) => `減衰率 ${rate} /s`,
      steady: (height) => `${height} mm で一定`,
      tooFew: '測定中',
      noise: 'ノイズのみ',
      unsteady: '変動中',
      doubles: (height, seconds) =>
        `高さの実効値は ${height} mm で、${seconds} s ごとに 2 倍になります。`,
      halves: (height, seconds) =>
        `高さの実効値は ${height} mm で、${seconds} s ごとに半分になります。`,
      fitted: (seconds, error) =>
        `破線は直近 ${seconds} s に当てはめた直線で、誤差は ±${error} /s です。`,
      steadyNote: (seconds) => `直近 ${seconds} s の間、高さにはっきりした増減はありません。`,
      tooFewNote: '波に触れずに少し待つと、成長率が求まります。',
      unsteadyNote: '高さの変動が大きいため、成長率が 1 つに決まりません。',
      noiseNote: '液面がほぼ平らなため、成長率は求められません。',
    },
  },
});
