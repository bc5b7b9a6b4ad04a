import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    probe: (x: string, y: string) =>
      `Probe, at ${x} mm across and ${y} mm up. Drag it, or use the arrow keys.`,

    section: {
      longAcross: 'distance from the centre, mm',
      title: 'Cross-section',
      picture: 'The surface from the side, along the diameter through the probe',
      across: 'mm',
      up: 'height, mm',
      exaggeration: (times: string) => `Heights are stretched × ${times}`,
      ruler: (wavelength: string) => `λ = ${wavelength} mm`,
      cursor: (place: string, height: string) => `${height} mm at ${place} mm`,
      flat: 'The surface is flat along this line.',
      reach: (height: string) => `The greatest amplitude is about ${height} mm.`,
      wavelength: (wavelength: string) => `The theory gives a wavelength of λ = ${wavelength} mm.`,
      tooLong: (wavelength: string) =>
        `The theory gives a wavelength of λ = ${wavelength} mm, which is too long to fit.`,
      probe: (distance: string) => `The dot is the probe, ${distance} mm from the centre.`,
      how: 'Drag its ring in the picture to move it.',
    },

    scope: {
      longTime: 'time, ms',
      title: 'Motion at the probe',
      dishPicture: 'The height of the dish, for two periods of the shaking',
      probePicture: 'The height of the surface at the probe, for the same time',
      dish: (unit: string) => `height of the dish, ${unit}`,
      probe: 'surface at the probe, mm',
      time: 'ms',
      cursor: (time: string, height: string) => `${height} mm at ${time} ms`,
      measured: (frequency: string) => `Measured ${frequency} Hz`,
      measuredRatio: (frequency: string, ratio: string) =>
        `${frequency} Hz = ${ratio} × shaking frequency`,
      mixed: (frequency: string) => `Several frequencies, mainly near ${frequency} Hz`,
      tooFew: 'Not enough data yet',
      noise: 'No waves at the probe',
      stroke: (stroke: string, whole: string, unit: string) =>
        `The dish moves ${stroke} ${unit} each way, or ${whole} ${unit} from top to bottom.`,
      atRest: 'The dish is at rest.',
      folded: (samples: string, swing: string) =>
        `The dots are ${samples} measurements from many cycles. The sine curve fitted to them has an amplitude of ${swing} mm.`,
      lastSweep: (swing: string) =>
        `The waves do not repeat with the shaking, so only the latest measurements are shown. The sine curve fitted to them has an amplitude of ${swing} mm.`,
      tooFewNote: 'Two whole cycles of the wave are needed to find its frequency.',
      noiseNote: 'The surface at the probe moves too little to find a frequency.',
    },

    growth: {
      rms: 'The rms (root mean square) height is an average over the whole surface.',
      title: 'Growth',
      picture: 'The height of the waves against time, on a logarithmic scale',
      time: 's',
      height: 'rms height, mm',
      cursor: (time: string, height: string) => `${height} mm at ${time} s`,
      growing: (rate: string) => `Growing at a rate of ${rate} /s`,
      decaying: (rate: string) => `Decaying at a rate of ${rate} /s`,
      steady: (height: string) => `Steady at ${height} mm`,
      tooFew: 'Not enough data yet',
      noise: 'No waves',
      unsteady: 'Rising and falling',
      doubles: (height: string, seconds: string) =>
        `It is now ${height} mm, and doubles every ${seconds} s.`,
      halves: (height: string, seconds: string) =>
        `It is now ${height} mm, and halves every ${seconds} s.`,
      fitted: (seconds: string, error: string) =>
        `The dashed line is fitted to the last ${seconds} s. Its slope gives the rate, with an uncertainty of ${error} /s.`,
      steadyNote: (seconds: string) =>
        `It has not clearly risen or fallen in the last ${seconds} s.`,
      tooFewNote: 'To measure its growth rate, wait a moment without touching anything.',
      unsteadyNote: 'It rises and falls too much to have one growth rate.',
      noiseNote: 'The surface is too flat to measure a growth rate.',
    },
  },
  ja: {
    probe: (x, y) => `測定点（横 ${x} mm、縦 ${y} mm）。ドラッグか矢印キーで動かせます。`,

    section: {
      longAcross: '中心からの位置 [mm]',
      title: '断面',
      picture: '測定点を通る直径に沿って、液面を横から見た図',
      across: 'mm',
      up: '高さ [mm]',
      exaggeration: (times) => `高さを ${times} 倍にして表示`,
      ruler: (wavelength) => `λ = ${wavelength} mm`,
      cursor: (place, height) => `位置 ${place} mm で ${height} mm`,
      flat: 'この線上では液面は平らです。',
      reach: (height) => `振幅は最大で約 ${height} mm です。`,
      wavelength: (wavelength) => `波長の理論値は λ = ${wavelength} mm です。`,
      tooLong: (wavelength) => `波長の理論値は λ = ${wavelength} mm で、容器に収まりません。`,
      probe: (distance) => `丸い点は測定点（中心から ${distance} mm）です。`,
      how: '液面の上の輪をドラッグすると動かせます。',
    },

    scope: {
      longTime: '時間 [ms]',
      title: '測定点の動き',
      dishPicture: '揺れの 2 周期分の、容器の高さの変化',
      probePicture: '同じ時間の、測定点での液面の高さの変化',
      dish: (unit) => `容器の高さ [${unit}]`,
      probe: '測定点の液面 [mm]',
      time: 'ms',
      cursor: (time, height) => `${time} ms で ${height} mm`,
      measured: (frequency) => `測定値 ${frequency} Hz`,
      measuredRatio: (frequency, ratio) => `${frequency} Hz（揺れの振動数の ${ratio} 倍）`,
      mixed: (frequency) => `複数の振動数（主に ${frequency} Hz 付近）`,
      tooFew: '測定中',
      noise: '測定点に波はありません',
      stroke: (stroke, whole, unit) =>
        `容器は振幅 ${stroke} ${unit}（上端から下端まで ${whole} ${unit}）で上下しています。`,
      atRest: '容器は静止しています。',
      folded: (samples, swing) =>
        `点は、何周期分もの測定値 ${samples} 個を重ねたものです。正弦曲線で近似すると、振幅は ${swing} mm です。`,
      lastSweep: (swing) =>
        `波が揺れに合わせてくり返していないため、最新の測定値だけを表示しています。正弦曲線で近似すると、振幅は ${swing} mm です。`,
      tooFewNote: '振動数を求めるには、波 2 周期分のデータが必要です。',
      noiseNote: '測定点の液面がほとんど動かないため、振動数は求められません。',
    },

    growth: {
      rms: '高さの実効値（二乗平均平方根）は、液面全体での平均的な波の高さです。',
      title: '波の成長',
      picture: '波の高さの時間変化（対数目盛）',
      time: 's',
      height: '高さの実効値 [mm]',
      cursor: (time, height) => `${time} s で ${height} mm`,
      growing: (rate) => `成長率 ${rate} /s`,
      decaying: (rate) => `減衰率 ${rate} /s`,
      steady: (height) => `${height} mm で一定`,
      tooFew: '測定中',
      noise: '波はありません',
      unsteady: '増えたり減ったりしています',
      doubles: (height, seconds) => `今は ${height} mm で、${seconds} s ごとに 2 倍になります。`,
      halves: (height, seconds) => `今は ${height} mm で、${seconds} s ごとに半分になります。`,
      fitted: (seconds, error) =>
        `破線は最近 ${seconds} s の近似直線です。その傾きから求めた値の誤差は ±${error} /s です。`,
      steadyNote: (seconds) => `最近 ${seconds} s の間、はっきりした増減はありません。`,
      tooFewNote: '波に触れずに少し待つと、成長率が求まります。',
      unsteadyNote: '高さの変動が大きいため、成長率が 1 つに決まりません。',
      noiseNote: '液面がほぼ平らなため、成長率は求められません。',
    },
  },
});
