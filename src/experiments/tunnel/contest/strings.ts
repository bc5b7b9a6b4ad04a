import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    best: 'Contest: your best lifts',
    empty: 'Contest: which shape has the most lift? Draw or tilt one, and let it settle.',
    entry: (place: string, score: string) => `Number ${place}: ${score}. Put it in the tunnel.`,
    lift: (lift: string, angle: string) => `lift ${lift} at ${angle}°`,
    waiting: (angle: string) => `no score yet at ${angle}°`,
    offside: (reynolds: string) =>
      `A score needs Re\u00a0${reynolds}, the middle of the even stream and medium quality`,
    restore: 'Restore',
    title: 'My scores',
    remove: 'Remove',
    removeNamed: (name: string) => `Remove ${name} from the contest`,
    removing: (name: string) => `removing ${name}`,
    rescoring: 'Entries from an earlier version of the tunnel are measured again, one at a time.',
    failed: 'Older entries could not be measured again. Put each one in the tunnel to score it.',
  },
  ja: {
    best: 'コンテストの自己ベスト',
    empty: 'コンテスト：揚力が最大の形は？ 描くか傾けて、落ち着くまで待ちましょう。',
    entry: (place, score) => `${place} 位：${score}。風洞に入れます。`,
    lift: (lift, angle) => `迎え角 ${angle}° で揚力 ${lift}`,
    waiting: (angle) => `迎え角 ${angle}°、測り直し待ち`,
    offside: (reynolds) => `記録には、Re\u00a0${reynolds}、一様な流れの中央、画質「中」が必要です`,
    restore: '戻す',
    title: '自分の記録',
    remove: '取り消す',
    removeNamed: (name) => `${name} の記録を取り消す`,
    removing: (name) => `${name} の記録の取り消し`,
    rescoring: '以前の版の風洞で出した記録は、1 つずつ測り直します。',
    failed: '以前の記録を測り直せませんでした。それぞれを風洞に入れると、記録が付きます。',
  },
});
