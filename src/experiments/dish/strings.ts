import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    shape: 'Shape',
    width: 'Width',
    wallFriction: 'Wall friction',
    toCell: 'Open this in the cymatics cell',
    headStart: 'Head start',
    headStarts: { grown: 'Grown', stripes: 'Stripes', faint: 'Faint' },
    shapes: { round: 'Round', square: 'Square', hexagon: 'Hexagon', stadium: 'Stadium' },

    stage:
      'The dish, from above. Tap it to make ripples, or aim with the arrow keys and press Enter.',
    tiltedStage:
      'The dish, in 3-D. Tap it to make ripples, or aim with the arrow keys and press Enter.',
    subject: (shape: string, width: string, liquid: string) =>
      `${shape} dish, ${width} mm wide. ${liquid}.`,

    growing: (frequency: string) =>
      `Shaking at ${frequency} Hz: waves are growing, but still too small`,
    tooLow: (frequency: string) => `Shaking at ${frequency} Hz, with waves too low to see`,
    rippling: (frequency: string, response: string, wavelength: string) =>
      `Shaking at ${frequency} Hz, rippling at ${response} Hz, wavelength ${wavelength} mm`,
    otherWaves: (frequency: string, wavelength: string) =>
      `Shaking at ${frequency} Hz, with waves about ${wavelength} mm long`,

    skipping: (percent: string) => `Skipping ahead until the surface settles: ${percent} %`,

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
    toCell: '同じ条件を「サイマティクス」で開く',
    headStart: '最初の波',
    headStarts: { grown: '成長した波', stripes: 'しま模様', faint: 'かすかな波' },
    shapes: { round: '円', square: '正方形', hexagon: '六角形', stadium: '長円' },

    stage:
      '上から見た容器です。タップするか、矢印キーで位置を決めて Enter キーを押すと、波紋ができます。',
    tiltedStage:
      '立体表示の容器です。タップするか、矢印キーで位置を決めて Enter キーを押すと、波紋ができます。',
    subject: (shape, width, liquid) => `幅 ${width} mm の${shape}の容器。液体は${liquid}。`,

    growing: (frequency) => `${frequency} Hz で揺らしています。波は成長中ですが、まだ見えません`,
    tooLow: (frequency) => `${frequency} Hz で揺らしています。波は低すぎて見えません`,
    rippling: (frequency, response, wavelength) =>
      `揺れは ${frequency} Hz、波は\u00a0${response} Hz、波長は\u00a0${wavelength} mm`,
    otherWaves: (frequency, wavelength) => `揺れは ${frequency} Hz、波長は約 ${wavelength} mm`,

    skipping: (percent) => `液面が落ち着くまで早送り中：${percent} %`,

    capped: (limit) => `実物ではしぶきが飛ぶため、揺れを ${limit} g に抑えています。`,
    approximations: {
      coarseGrid: 'この表示は近似です。計算の格子に対して波が細かすぎます。',
      thinLayer: 'この表示は近似です。液体が浅すぎるか、動粘度が高すぎます。',
      smallDish: 'この表示は近似です。ちょうどよい波長の波が、この容器には収まりません。',
    },
  },
});
