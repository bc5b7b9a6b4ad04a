import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    shape: 'Shape',
    width: 'Width',
    wallFriction: 'Wall friction',
    toCell: 'Open this in the cymatics cell',
    headStart: 'Starting waves',
    headStarts: { grown: 'Fully grown', stripes: 'Stripes', faint: 'Very small' },
    shapes: { round: 'Round', square: 'Square', hexagon: 'Hexagon', stadium: 'Stadium' },

    stage:
      'The dish, from above. Tap it to make ripples, or aim with the arrow keys and press Enter.',
    tiltedStage:
      'The dish, in 3-D. Tap it to make ripples, or aim with the arrow keys and press Enter.',
    subject: (shape: string, width: string, liquid: string) =>
      `${shape} dish, ${width} mm wide. ${liquid}.`,

    growing: (frequency: string) =>
      `Shaking at ${frequency} Hz. Waves are growing, but are still too small to see.`,
    tooLow: (frequency: string) => `Shaking at ${frequency} Hz. The waves are too small to see.`,
    rippling: (frequency: string, response: string, wavelength: string) =>
      `Shaking at ${frequency} Hz makes ${response} Hz waves. The wavelength is ${wavelength} mm.`,
    otherWaves: (frequency: string, wavelength: string) =>
      `Shaking at ${frequency} Hz. The wavelength is about ${wavelength} mm.`,

    skipping: (percent: string) => `Skipping ahead until the waves settle: ${percent} %`,

    capped: (limit: string) =>
      `A real dish would splash, so the shaking is limited to ${limit} × gravity.`,
    approximations: {
      coarseGrid: 'The picture is approximate. These waves are too short to calculate accurately.',
      thinLayer: 'The pattern is approximate, because the liquid is very shallow or very viscous.',
      smallDish: 'The pattern is approximate. No wave of the right wavelength fits this dish.',
    },
  },
  ja: {
    shape: '形',
    width: '幅',
    wallFriction: '壁の摩擦',
    toCell: '同じ条件を「サイマティクス」で開く',
    headStart: '最初の波',
    headStarts: { grown: '成長した波', stripes: 'しま模様', faint: 'ごく小さい波' },
    shapes: { round: '円', square: '正方形', hexagon: '六角形', stadium: '長円' },

    stage:
      '上から見た容器です。タップするか、矢印キーで位置を決めて Enter キーを押すと、波紋ができます。',
    tiltedStage:
      '立体表示の容器です。タップするか、矢印キーで位置を決めて Enter キーを押すと、波紋ができます。',
    subject: (shape, width, liquid) => `幅 ${width} mm の${shape}の容器。液体は${liquid}。`,

    growing: (frequency) => `${frequency} Hz で揺らしています。波は成長中ですが、まだ見えません。`,
    tooLow: (frequency) => `${frequency} Hz で揺らしています。波は小さすぎて見えません。`,
    rippling: (frequency, response, wavelength) =>
      `揺れは ${frequency} Hz、波は\u00a0${response} Hz、波長は\u00a0${wavelength} mm です。`,
    otherWaves: (frequency, wavelength) =>
      `揺れは ${frequency} Hz、波長は約 ${wavelength} mm です。`,

    skipping: (percent) => `波が落ち着くまで早送り中：${percent} %`,

    capped: (limit) => `実物ではしぶきが飛ぶため、揺れの強さを重力の ${limit} 倍までにしています。`,
    approximations: {
      coarseGrid: 'この表示は近似です。波長が短すぎて、正確に計算できません。',
      thinLayer: 'この表示は近似です。液体が浅すぎるか、動粘度が高すぎます。',
      smallDish: 'この表示は近似です。ちょうどよい波長の波が、この容器には収まりません。',
    },
  },
});
