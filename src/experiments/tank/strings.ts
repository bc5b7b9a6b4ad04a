import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    width: 'Width',
    edges: 'Edges',
    edgeKinds: { absorbing: 'Absorb waves', reflecting: 'Reflect waves' },
    objects: 'Objects',
    stage: 'The ripple tank, seen from above. Tap the water to make a ripple.',
    subject: (width: string, liquid: string) => `A ripple tank ${width} mm wide. ${liquid}.`,
    caption: (liquid: string, frequency: string, width: string, depth: string) =>
      `Minamo · ${liquid} · ${frequency} Hz · ${width} mm wide, ${depth} mm deep`,
    noSource: 'Tap the water, or add a source of waves.',
    onlyPulses: 'Each pulse spreads as a ring of ripples.',
    waves: (frequency: string, wavelength: string, speed: string) =>
      `Waves of ${frequency} Hz are ${wavelength} mm long and travel at ${speed} mm/s.`,
    overPlate: (frequency: string, open: string, shallow: string) =>
      `Waves of ${frequency} Hz are ${open} mm long, and ${shallow} mm over the plate.`,
    moving: (dipper: string, waves: string) =>
      `The dipper moves at ${dipper} mm/s, and its waves at about ${waves} mm/s.`,
    brief: {
      waves: (wavelength: string) => `The waves are ${wavelength} mm long.`,
      overPlate: (shallow: string) => `Waves on the plate are ${shallow} mm long.`,
      moving: (dipper: string) => `The dipper moves at ${dipper} mm/s.`,
    },
    earlierWaves: 'Earlier waves are still showing.',
    update: 'Update',
    sendPulse: 'Send a pulse',
    coarse: 'The picture is approximate, because these waves are very short for so wide a tank.',
    opaque: 'Light cannot pass through mercury, so this picture shows it as if it were clear.',
    viscous: 'This liquid is so thick that the waves die within one wavelength.',
  },
  ja: {
    width: '幅',
    edges: '水槽のふち',
    edgeKinds: { absorbing: '波を吸収する', reflecting: '波を反射する' },
    objects: '水槽の中の物',
    stage: '上から見た水槽です。水面をタップすると波紋ができます。',
    subject: (width, liquid) => `幅 ${width} mm の水槽です。液体は${liquid}です。`,
    caption: (liquid, frequency, width, depth) =>
      `Minamo · ${liquid} · ${frequency} Hz · 幅 ${width} mm、深さ ${depth} mm`,
    noSource: '水面をタップするか、波源を追加してください。',
    onlyPulses: 'パルス波は、輪になって広がります。',
    waves: (frequency, wavelength, speed) =>
      `${frequency} Hz の波は、波長 ${wavelength} mm、速さ ${speed} mm/s です。`,
    overPlate: (frequency, open, shallow) =>
      `${frequency} Hz の波の波長は ${open} mm、板の上では ${shallow} mm です。`,
    moving: (dipper, waves) => `波源の速さは ${dipper} mm/s、波の速さは約 ${waves} mm/s です。`,
    brief: {
      waves: (wavelength) => `波長は ${wavelength} mm です。`,
      overPlate: (shallow) => `板の上の波長は ${shallow} mm です。`,
      moving: (dipper) => `波源の速さは ${dipper} mm/s です。`,
    },
    earlierWaves: '変更する前の波が、まだ残っています。',
    update: '更新',
    sendPulse: 'パルスを送る',
    coarse: '水槽の幅に対して波長がとても短いため、表示は近似です。',
    opaque: '水銀は光を通さないため、透明だとした場合の像を表示しています。',
    viscous: 'この液体は粘りが強いため、波は 1 波長も進まないうちに消えます。',
  },
});
