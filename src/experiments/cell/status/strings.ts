import { translated } from '../../../core/text.ts';

const counted = (count: number, noun: string): string =>
  `${count}\u00a0${noun}${count === 1 ? '' : 's'}`;

export const text = translated({
  en: {
    subject: (width: string, liquid: string) => `Round dish, ${width} mm wide. ${liquid}.`,

    rings: 'Rings',
    petals: (count: number) => counted(count, 'petal'),
    crests: (count: number) => counted(count, 'crest'),
    diameters: (count: number) => counted(count, 'nodal diameter'),
    circles: (count: number) => counted(count, 'nodal circle'),
    several: (count: number, names: string) => `${count} patterns overlap: ${names}.`,
    withLines: (name: string, lines: string) => `${name}, with ${lines}.`,
    alone: (name: string) => `${name}.`,
    mixture: 'A mixture of patterns',

    changing: (name: string) => `${name}. The waves are still changing.`,
    restless: (name: string) => `${name}. The waves do not settle.`,
    steep: (name: string) => `${name}. The waves are too steep for this model.`,
    heldOver: (name: string) => `${name}. This pattern remains from the earlier settings.`,
    couldNotStart: (name: string, needed: string) =>
      `${name}. This pattern remains, but needs ${needed} × gravity to grow from rest.`,
    afterHeadStart: (summary: string) => `${summary} Starting waves were added.`,

    growing: 'A pattern is growing, but it is still too small to see.',
    ringsFirst: 'The meniscus makes these rings. A pattern is also growing.',
    replacing: 'A new pattern is replacing the earlier waves.',
    tooLow: 'The waves are too small to see.',
    ringsBelow: (threshold: string) =>
      `The meniscus makes these rings. A pattern needs shaking of ${threshold} × gravity.`,
    ringsOnly: 'The meniscus makes these rings. Every tone is too weak to make a pattern.',
    quietRings: 'A quiet sound makes only rings. A louder note makes a pattern.',
    allTooGentle: 'The shaking is too weak. Every tone is below its threshold.',
    tooHigh: 'This frequency is too high for this model.',
    tooMany: (count: string, most: number) =>
      `At this frequency, ${count} wavelengths fit across the dish. The limit of this model is ${most}.`,
    skipping: 'Skipping ahead until the waves settle.',

    useDish: 'Faraday dish',
    lowerTo: (frequency: string) => `Go to ${frequency} Hz`,
    fromRest: 'Restart',

    leftOut: (tone: number) =>
      `Tone ${tone} is left out, because its waves are too short for this model.`,
    tooSteep:
      'The waves are too steep for this model, so the pattern may be wrong. Lower the shaking strength.',
    splashes: 'A real dish would splash at this shaking strength.',
  },
  ja: {
    subject: (width, liquid) => `幅 ${width} mm の円形の容器。液体は${liquid}。`,

    rings: '同心円',
    petals: (count) => `花びら\u00a0${count}\u00a0枚`,
    crests: (count) => `山\u00a0${count}\u00a0個`,
    diameters: (count) => `節直径\u00a0${count}\u00a0本`,
    circles: (count) => `節円\u00a0${count}\u00a0本`,
    several: (count, names) => `${count}\u00a0つの模様（${names}）が重なっています。`,
    withLines: (name, lines) => `${name}（${lines}）。`,
    alone: (name) => `${name}。`,
    mixture: '複数の模様の重なり',

    changing: (name) => `${name}。まだ変化しています。`,
    restless: (name) => `${name}。波は変化し続けます。`,
    steep: (name) => `${name}。波の傾きが大きすぎて、正確に計算できません。`,
    heldOver: (name) => `${name}。前の条件でできた模様が残っています。`,
    couldNotStart: (name, needed) =>
      `${name}が残っています。静止からでは重力の ${needed} 倍が必要です。`,
    afterHeadStart: (summary) => `${summary}最初の波を加えました。`,

    growing: '模様が成長していますが、まだ小さくて見えません。',
    ringsFirst: 'メニスカスがつくる同心円です。模様も成長しています。',
    replacing: '前の波が、新しい模様に変わっていきます。',
    tooLow: '波が小さすぎて見えません。',
    ringsBelow: (threshold) =>
      `メニスカスがつくる同心円です。模様には重力の ${threshold} 倍の揺れが必要です。`,
    ringsOnly: 'メニスカスがつくる同心円です。どの音も弱すぎて、模様はできません。',
    quietRings: '小さい音では同心円だけができます。音を大きくすると模様ができます。',
    allTooGentle: '揺れが弱すぎます。どの音も、しきい値を下回っています。',
    tooHigh: '振動数が高すぎて、この実験では計算できません。',
    tooMany: (count, most) =>
      `この振動数では、容器の直径が波長の ${count} 倍になります。計算できるのは ${most} 倍までです。`,
    skipping: '波が落ち着くまで早送りしています。',

    useDish: 'ファラデー波へ',
    lowerTo: (frequency) => `${frequency} Hz にする`,
    fromRest: '最初から',

    leftOut: (tone) => `音 ${tone} は波長が短すぎるため、計算に入れていません。`,
    tooSteep:
      '波の傾きが大きすぎるため、このモデルでは正しい模様にならないことがあります。揺れを弱くしてください。',
    splashes: '本物の容器では、この強さで揺らすとしぶきが飛びます。',
  },
});
