import { translated } from '../../../core/text.ts';

const counted = (count: number, noun: string): string =>
  `${count}\u00a0${noun}${count === 1 ? '' : 's'}`;

export const text = translated({
  en: {
    subject: (width: string, liquid: string) => `Round dish, ${width} mm wide. ${liquid}.`,

    rings: 'Rings',
    petals: (count: number) => counted(count, 'petal'),
    crests: (count: number) => `${counted(count, 'crest')} round the dish`,
    diameters: (count: number) => counted(count, 'nodal diameter'),
    circles: (count: number) => counted(count, 'nodal circle'),
    several: (count: number, names: string) => `${names}: ${count} figures at once`,
    withLines: (name: string, lines: string) => `${name}: ${lines}`,
    mixture: 'A mixture of several figures',

    changing: (name: string) => `${name}, not yet settled`,
    restless: (name: string) => `${name}. The waves keep changing`,
    steep: (name: string) => `${name}. These waves are too steep for the model`,
    heldOver: (name: string) => `${name}, kept from earlier settings`,
    couldNotStart: (name: string, needed: string) =>
      `${name} remain, but need ${needed} g to start from rest`,
    afterHeadStart: (summary: string) => `${summary} (given a head start)`,

    growing: 'A figure is growing, but it is still too small to see',
    ringsFirst: 'Rings from the meniscus. A figure is growing',
    replacing: 'The earlier waves are giving way to a new figure',
    tooLow: 'The waves are too low to see',
    ringsBelow: (threshold: string) => `Rings from the meniscus. A figure needs ${threshold} g`,
    ringsOnly: 'Rings from the meniscus. Every tone is too gentle for a figure',
    quietRings: 'Quiet sound makes only rings. A louder note makes a figure',
    allTooGentle: 'Too gentle: every tone is below its onset',
    tooHigh: 'This note is too high for the cell, and is left out',
    tooMany: (count: string, most: number) =>
      `It makes ${count} waves across this dish, and the cell can solve up to ${most}.`,
    skipping: 'Skipping ahead until the waves settle',

    useDish: 'Faraday dish',
    lowerTo: (frequency: string) => `Go to ${frequency} Hz`,
    fromRest: 'Start again',

    leftOut: (tone: number) => `Tone ${tone} is left out: its waves are too short for the cell.`,
    tooSteep:
      'The waves are too steep for this model, so do not trust the figure. Shake more gently.',
    splashes: 'A real dish would splash at this amplitude.',
  },
  ja: {
    subject: (width, liquid) => `幅 ${width} mm の円形の容器。液体は${liquid}。`,

    rings: '同心円の輪',
    petals: (count) => `花びら\u00a0${count}\u00a0枚`,
    crests: (count) => `1\u00a0周に山が\u00a0${count}\u00a0個`,
    diameters: (count) => `節の直径\u00a0${count}\u00a0本`,
    circles: (count) => `節の円\u00a0${count}\u00a0本`,
    several: (count, names) => `${count}\u00a0つの模様：${names}`,
    withLines: (name, lines) => `${name}：${lines}`,
    mixture: 'いくつもの模様の重なり',

    changing: (name) => `${name}。まだ変化中です`,
    restless: (name) => `${name}。波は変化し続けています`,
    steep: (name) => `${name}。波が急すぎて、正確ではありません`,
    heldOver: (name) => `${name}。前の条件から残っています`,
    couldNotStart: (name, needed) => `${name}が残っています。新しくつくるには ${needed} g 必要です`,
    afterHeadStart: (summary) => `${summary}（育った状態から開始）`,

    growing: '模様が育っていますが、まだ小さくて見えません',
    ringsFirst: 'メニスカスがつくる輪です。模様も育っています',
    replacing: '前の波が、新しい模様に入れかわっていきます',
    tooLow: '波は低すぎて見えません',
    ringsBelow: (threshold) => `メニスカスがつくる輪です。模様には ${threshold} g 必要です`,
    ringsOnly: 'メニスカスがつくる輪です。どの音も、模様ができるには弱すぎます',
    quietRings: '小さい音では輪だけができます。大きくすると模様ができます',
    allTooGentle: '揺れが弱すぎます。どの音も、しきい値に届いていません',
    tooHigh: 'この音は高すぎて、ここでは計算できません',
    tooMany: (count, most) =>
      `直径に波が ${count} 個並びますが、計算できるのは ${most} 個までです。`,
    skipping: '波が落ち着くまで早送り中',

    useDish: 'ファラデー波へ',
    lowerTo: (frequency) => `${frequency} Hz へ`,
    fromRest: '最初から',

    leftOut: (tone) => `音 ${tone} は波長が短すぎるため、計算に入れていません。`,
    tooSteep: '波が急すぎて、このモデルでは正しい模様になりません。揺れを弱めてください。',
    splashes: '実物では、この振幅だとしぶきが飛びます。',
  },
});
