import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    shape: 'Shape',
    width: 'Width',
    wallFriction: 'Wall friction',
    lock: 'Amplitude follows frequency',
    headStart: 'Head start',
    headStarts: { grown: 'Grown', stripes: 'Stripes', faint: 'Faint' },
    shapes: { round: 'Round', square: 'Square', hexagon: 'Hexagon', stadium: 'Stadium' },

    stage:
      'The dish, from above. Tap it to make ripples, or aim with the arrow keys and press Enter.',
    tiltedStage:
      'The dish, in 3-D. Tap it to make ripples, or aim with the arrow keys and press Enter.',
    subject: (shape: string, width: string, liquid: string) =>
      `${shape} dish, ${width} mm wide. ${liquid}.`,
    splashMark: 'splash',

    unshaken: (threshold: string) =>
      `Not shaking. Tap for ripples, or shake at over ${threshold} g`,
    tooGentle: (threshold: string) => `Too gentle: waves start at ${threshold} g`,
    outOfReach: (threshold: string, most: string) =>
      `Waves need ${threshold} g, and the shaker stops at ${most} g. Try a lower frequency or a thinner liquid`,
    growing: (frequency: string) =>
      `Shaking at ${frequency} Hz: waves are growing, but still too small`,
    tooLow: (frequency: string) => `Shaking at ${frequency} Hz, with waves too low to see`,
    fading: (reason: string) => `${reason}, so these are dying away`,
    rippling: (frequency: string, response: string, wavelength: string) =>
      `Shaking at ${frequency} Hz, rippling at ${response} Hz, wavelength ${wavelength} mm`,
    otherWaves: (frequency: string, wavelength: string) =>
      `Shaking at ${frequency} Hz, with waves about ${wavelength} mm long`,

    skipping: (percent: string) => `Skipping ahead until the surface settles: ${percent} %`,
    shakeHarder: 'Harder',

    capped: (limit: string) => `A real dish would splash, so the shaking is held to ${limit} g.`,
    approximations: {
      coarseGrid: 'The picture is approximate: these waves are too fine for the grid.',
      thinLayer: 'The pattern is approximate in a layer this thin or this viscous.',
      smallDish: 'The pattern is approximate: no wave of the right length fits this dish.',
    },
  },
  ja: {
    shape: '形',
    width: '幅',
    wallFriction: '壁の摩擦',
    lock: '振幅を振動数に連動',
    headStart: '最初の波',
    headStarts: { grown: '成長した波', stripes: 'しま模様', faint: 'かすかな波' },
    shapes: { round: '円', square: '正方形', hexagon: '六角形', stadium: '長円' },

    stage:
      '上から見た容器です。タップするか、矢印キーで位置を決めて Enter キーを押すと、波紋ができます。',
    tiltedStage:
      '立体表示の容器です。タップするか、矢印キーで位置を決めて Enter キーを押すと、波紋ができます。',
    subject: (shape, width, liquid) => `幅 ${width} mm の${shape}の容器。液体は${liquid}。`,
    splashMark: 'しぶき',

    unshaken: (threshold) =>
      `揺れていません。タップするか、${threshold} g より強く揺らすと波が立ちます`,
    tooGentle: (threshold) => `揺れが弱すぎます（波が立つのは ${threshold} g から）`,
    outOfReach: (threshold, most) =>
      `波には ${threshold} g 必要ですが、装置は ${most} g までです。振動数か動粘度を下げましょう`,
    growing: (frequency) => `${frequency} Hz で揺らしています。波は成長中ですが、まだ見えません`,
    tooLow: (frequency) => `${frequency} Hz で揺らしています。波は低すぎて見えません`,
    fading: (reason) => `${reason}。今の波は消えていきます`,
    rippling: (frequency, response, wavelength) =>
      `揺れは ${frequency} Hz、波は\u00a0${response} Hz、波長は\u00a0${wavelength} mm`,
    otherWaves: (frequency, wavelength) => `揺れは ${frequency} Hz、波長は約 ${wavelength} mm`,

    skipping: (percent) => `液面が落ち着くまで早送り中：${percent} %`,
    shakeHarder: '強める',

    capped: (limit) => `実物ではしぶきが飛ぶため、揺れを ${limit} g に抑えています。`,
    approximations: {
      coarseGrid: 'この表示は近似です。計算の格子に対して波が細かすぎます。',
      thinLayer: 'この表示は近似です。液体が浅すぎるか、動粘度が高すぎます。',
      smallDish: 'この表示は近似です。ちょうどよい波長の波が、この容器には収まりません。',
    },
  },
});
