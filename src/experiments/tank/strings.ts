import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    width: 'Width',
    edges: 'Edges',
    edgeKinds: { absorbing: 'Absorb waves', reflecting: 'Reflect waves' },
    objects: 'Objects',
    stage: 'The ripple tank, seen from above. Tap the water to make a ripple.',
    subject: (width: string, liquid: string) => `A ripple tank ${width} mm wide. ${liquid}.`,
    caption: (liquid: string, frequency: string, depth: string) =>
      `Minamo · ${liquid} · ${frequency} Hz · ${depth} mm deep`,
    noSource: 'Tap the water, or add a source of waves.',
    onlyPulses: 'Each pulse spreads out as a ring of waves.',
    waves: (frequency: string, wavelength: string, speed: string) =>
      `At ${frequency} Hz the wavelength is ${wavelength} mm, and the wave speed is ${speed} mm/s.`,
    overPlate: (frequency: string, open: string, shallow: string) =>
      `At ${frequency} Hz the wavelength is ${open} mm. Over the plate it is ${shallow} mm.`,
    moving: (source: string, waves: string) =>
      `The source moves at ${source} mm/s, and its waves travel at about ${waves} mm/s.`,
    brief: {
      waves: (wavelength: string) => `The wavelength is ${wavelength} mm.`,
      overPlate: (shallow: string) => `Over the plate the wavelength is ${shallow} mm.`,
      moving: (source: string) => `The source moves at ${source} mm/s.`,
    },
    earlierWaves: 'These waves are from before your change.',
    update: 'Update',
    sendPulse: 'Send a pulse',
    coarse:
      'The picture is approximate, because the wavelength is very short compared with the width of the tank.',
    opaque: 'Light cannot pass through mercury, so this picture shows it as if it were clear.',
    viscous:
      'This liquid is so thick that the waves fade away before they have travelled one wavelength.',
  },
  ja: {
    width: '幅',
    edges: '水槽の縁',
    edgeKinds: { absorbing: '波を吸収する', reflecting: '波を反射する' },
    objects: '水槽の中の物',
    stage: '上から見た水槽です。水面をタップすると波紋ができます。',
    subject: (width, liquid) => `幅 ${width} mm の水槽です。液体は${liquid}です。`,
    caption: (liquid, frequency, depth) =>
      `Minamo · ${liquid} · ${frequency} Hz · 深さ ${depth} mm`,
    noSource: '水面をタップするか、波源を追加してください。',
    onlyPulses: 'パルス波は、円形に広がります。',
    waves: (frequency, wavelength, speed) =>
      `${frequency} Hz の波は、波長 ${wavelength} mm、速さ ${speed} mm/s です。`,
    overPlate: (frequency, open, shallow) =>
      `${frequency} Hz の波の波長は ${open} mm、板の上では ${shallow} mm です。`,
    moving: (source, waves) => `波源の速さは ${source} mm/s、波の速さは約 ${waves} mm/s です。`,
    brief: {
      waves: (wavelength) => `波長は ${wavelength} mm です。`,
      overPlate: (shallow) => `板の上の波長は ${shallow} mm です。`,
      moving: (source) => `波源の速さは ${source} mm/s です。`,
    },
    earlierWaves: '変更する前の波が、まだ残っています。',
    update: '更新',
    sendPulse: 'パルスを送る',
    coarse: '水槽の幅に対して波長がとても短いため、表示はあまり正確ではありません。',
    opaque: '水銀は光を通さないため、透明だとした場合の像を表示しています。',
    viscous: 'この液体は粘りけが強いため、波は 1 波長も進まないうちに消えます。',
  },
});
