import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    best: 'Your best scores in the contest',
    empty: 'Which shape has the most lift? Draw or tilt a shape, and wait for its score.',
    entry: (place: string, score: string) => `Number ${place}: ${score}. Put it in the tunnel.`,
    lift: (lift: string, angle: string) => `lift coefficient ${lift} at ${angle}°`,
    waiting: (angle: string) => `no score yet at ${angle}°`,
    offside: (reynolds: string) =>
      `To score, restore the tunnel, position, quality and Reynolds number (${reynolds}).`,
    restore: 'Restore',
    title: 'My scores',
    remove: 'Remove',
    removeNamed: (name: string) => `Remove ${name} from the contest`,
    removing: (name: string) => `removing ${name}`,
    rescoring: 'Scores from an earlier version of the app are being measured again, one at a time.',
    failed:
      'Older scores could not be measured again. Put each shape in the tunnel to get its score.',
  },
  ja: {
    best: 'コンテストの自己ベスト',
    empty: '揚力が最大になる形を探しましょう。形を描くか傾けて、記録が出るまで待ちます。',
    entry: (place, score) => `${place} 位：${score}。風洞に入れます。`,
    lift: (lift, angle) => `迎え角 ${angle}° で揚力係数 ${lift}`,
    waiting: (angle) => `迎え角 ${angle}°、測り直し待ち`,
    offside: (reynolds) =>
      `記録を出すには、流路、位置、画質、レイノルズ数（${reynolds}）を元に戻します。`,
    restore: '戻す',
    title: '自分の記録',
    remove: '取り消す',
    removeNamed: (name) => `${name} の記録を取り消す`,
    removing: (name) => `${name} の記録の取り消し`,
    rescoring: '以前のバージョンで出した記録を、1 つずつ測り直しています。',
    failed: '以前の記録を測り直せませんでした。それぞれを風洞に入れると、記録が付きます。',
  },
});
