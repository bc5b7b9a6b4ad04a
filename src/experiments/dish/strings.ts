import { translated } from '../../core/text.ts';
import type { LiquidId } from '../../physics/liquid/liquids.ts';
import { text as liquids } from '../../ui/liquids/strings.ts';

export const text = translated({
  en: {
    frequency: 'Frequency',
    amplitude: 'Amplitude',
    depth: 'Depth',
    liquid: 'Liquid',
    density: 'Density',
    tension: 'Surface tension',
    viscosity: 'Viscosity',
    surface: 'Surface',
    shape: 'Shape',
    width: 'Width',
    wallFriction: 'Wall friction',
    look: 'Look',
    quality: 'Quality',
    scene: 'Scene',
    lock: 'Amplitude follows frequency',
    headStart: 'Head start',
    headStarts: { grown: 'Grown', stripes: 'Stripes', faint: 'Faint' },
    speed: 'Speed',
    nodalLines: 'Nodal lines',
    tilted: '3-D view',
    tilt: 'Tilt',
    turn: 'Turn',
    custom: 'Custom',
    surfaces: { clean: 'Clean', film: 'Greasy film' },
    shapes: { round: 'Round', square: 'Square', hexagon: 'Hexagon', stadium: 'Stadium' },
    looks: {
      water: 'Daylight',
      'ring-light': 'Ring light',
      height: 'Height map',
      halftone: 'Halftone',
    },
    qualities: { auto: 'Automatic', low: 'Low', medium: 'Medium', high: 'High' },

    stage:
      'The dish, from above. Tap it to make ripples, or aim with the arrow keys and press Enter.',
    tiltedStage:
      'The dish, in 3-D. Tap it to make ripples, or aim with the arrow keys and press Enter.',
    probe: (x: string, y: string) =>
      `Probe, at ${x} mm across and ${y} mm up. Drag it, or use the arrow keys.`,
    subject: (shape: string, width: string, liquid: string) =>
      `${shape} dish, ${width} mm wide. ${liquid}.`,
    exaggeration: (times: string) => `heights × ${times}`,
    howToTurn: 'drag beside the dish to turn it',
    caption: (liquid: string, frequency: string, amplitude: string, width: string, depth: string) =>
      `Minamo · ${liquid} · ${frequency} Hz · ${amplitude} g · ${width} mm wide, ${depth} mm deep`,
    realTimeMark: 'real time',
    flatOutMark: 'max',
    onsetMark: 'onset',
    splashMark: 'splash',

    unshaken: (threshold: string) =>
      `Not shaking. Tap for ripples, or shake at over ${threshold} g`,
    tooGentle: (threshold: string) => `Too gentle: waves start at ${threshold} g`,
    tooGentleAtLeast: (threshold: string) => `Too gentle: waves need at least ${threshold} g`,
    outOfReach: (threshold: string, most: string) =>
      `Waves need ${threshold} g, and the shaker stops at ${most} g. Try a lower frequency or a thinner liquid`,
    growing: (frequency: string) =>
      `Shaking at ${frequency} Hz: waves are growing, but still too small`,
    noWavesYet: (frequency: string) =>
      `Shaking at ${frequency} Hz, with no waves so far. It may need more`,
    fading: (reason: string) => `${reason}, so these are dying away`,
    rippling: (frequency: string, response: string, wavelength: string) =>
      `Shaking at ${frequency} Hz, rippling at ${response} Hz, wavelength ${wavelength} mm`,
    otherWaves: (frequency: string, wavelength: string) =>
      `Shaking at ${frequency} Hz, with waves about ${wavelength} mm long`,

    skipping: (percent: string) => `Skipping ahead until the surface settles: ${percent} %`,
    wake: 'Wake it',
    skip: 'Skip',
    shakeHarder: 'Harder',
    singLouder: 'Too quiet for waves: hum or sing a note',

    realTime: 'real time, strobed',
    heldStill: 'reduced motion',
    slowMotion: (times: string) => `slow motion, 1/${times}`,
    strobed: (factor: string) => `${factor} × real time, strobed`,
    slowed: (factor: string) => `${factor} × real time`,

    blewUp: 'The calculation ran away to infinity, so the liquid has been reset.',
    capped: (limit: string) => `A real dish would splash, so the shaking is held to ${limit} g.`,
    reachesFloor: 'The picture is approximate: waves this tall would bare the floor.',
    approximations: {
      coarseGrid: 'The picture is approximate: these waves are too fine for the grid.',
      thinLayer: 'The picture is approximate in a layer this thin or this viscous.',
      smallDish: 'The picture is approximate: no wave of the right length fits this dish.',
    },
  },
  ja: {
    frequency: '振動数',
    amplitude: '振幅',
    depth: '深さ',
    liquid: '液体',
    density: '密度',
    tension: '表面張力',
    viscosity: '動粘度',
    surface: '液面',
    shape: '形',
    width: '幅',
    wallFriction: '壁の摩擦',
    look: '見た目',
    quality: '画質',
    scene: 'シーン',
    lock: '振幅を振動数に連動',
    headStart: '最初の波',
    headStarts: { grown: '成長した波', stripes: 'しま模様', faint: 'かすかな波' },
    speed: '速さ',
    nodalLines: '節線',
    tilted: '立体表示',
    tilt: '傾き',
    turn: '向き',
    custom: '自由設定',
    surfaces: { clean: 'きれい', film: '油膜あり' },
    shapes: { round: '円', square: '正方形', hexagon: '六角形', stadium: '長円' },
    looks: {
      water: '自然光',
      'ring-light': 'リング照明',
      height: '高さの色分け',
      halftone: '網点',
    },
    qualities: { auto: '自動', low: '低', medium: '中', high: '高' },

    stage:
      '上から見た容器です。タップするか、矢印キーで位置を決めて Enter キーを押すと、波紋ができます。',
    tiltedStage:
      '立体表示の容器です。タップするか、矢印キーで位置を決めて Enter キーを押すと、波紋ができます。',
    probe: (x, y) => `測定点（横 ${x} mm、縦 ${y} mm）。ドラッグか矢印キーで動かせます。`,
    subject: (shape, width, liquid) => `幅 ${width} mm の${shape}の容器。液体は${liquid}。`,
    exaggeration: (times) => `高さ ${times} 倍`,
    howToTurn: '容器の外をドラッグで回転',
    caption: (liquid, frequency, amplitude, width, depth) =>
      `Minamo · ${liquid} · ${frequency} Hz · ${amplitude} g · 幅 ${width} mm、深さ ${depth} mm`,
    realTimeMark: '実時間',
    flatOutMark: '最速',
    onsetMark: '発生',
    splashMark: 'しぶき',

    unshaken: (threshold) =>
      `揺れていません。タップするか、${threshold} g より強く揺らすと波が立ちます`,
    tooGentle: (threshold) => `揺れが弱すぎます（波が立つのは ${threshold} g から）`,
    tooGentleAtLeast: (threshold) => `揺れが弱すぎます（少なくとも ${threshold} g 必要）`,
    outOfReach: (threshold, most) =>
      `波には ${threshold} g 必要ですが、装置は ${most} g までです。振動数か粘度を下げましょう`,
    growing: (frequency) => `${frequency} Hz で揺らしています。波は成長中ですが、まだ見えません`,
    noWavesYet: (frequency) =>
      `${frequency} Hz で揺らしていますが、まだ波はありません。弱いのかもしれません`,
    fading: (reason) => `${reason}。今の波は消えていきます`,
    rippling: (frequency, response, wavelength) =>
      `揺れは ${frequency} Hz、波は\u00a0${response} Hz、波長は\u00a0${wavelength} mm`,
    otherWaves: (frequency, wavelength) => `揺れは ${frequency} Hz、波長は約 ${wavelength} mm`,

    skipping: (percent) => `液面が落ち着くまで早送り中：${percent} %`,
    wake: '波を出す',
    skip: '早送り',
    shakeHarder: '強める',
    singLouder: '音が小さくて波が立ちません。「あー」と声をのばしてみましょう',

    realTime: '実時間・ストロボ',
    heldStill: '動きを抑えて表示',
    slowMotion: (times) => `スロー再生 1/${times}`,
    strobed: (factor) => `${factor} 倍速・ストロボ`,
    slowed: (factor) => `${factor} 倍速`,

    blewUp: '計算が発散したため、液面を最初の状態に戻しました。',
    capped: (limit) => `実物ではしぶきが飛ぶため、揺れを ${limit} g に抑えています。`,
    reachesFloor: 'この表示は近似です。これほど高い波では、実際には底が現れます。',
    approximations: {
      coarseGrid: 'この表示は近似です。計算の格子に対して波が細かすぎます。',
      thinLayer: 'この表示は近似です。液体が浅すぎるか、粘度が高すぎます。',
      smallDish: 'この表示は近似です。ちょうどよい波長の波が、この容器には収まりません。',
    },
  },
});

export function liquidNames(): Record<LiquidId | 'custom', string> {
  return { ...liquids(), custom: text().custom };
}
