import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    probe: (x: string, y: string) =>
      `Probe, at ${x} mm across and ${y} mm up. Drag it, or use the arrow keys.`,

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
