import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    name: 'Angles',
    band: 'Angles',
    range: (from: string, to: string) => `${from}° to ${to}°`,
    about:
      'This tool turns the shape to each angle in turn. It waits until the mean lift and drag stop changing, and measures them. Then tap Record to add the results to the notebook.',
    steep:
      'In this tunnel, the lift does not fall when a wing stalls. Look for a fall in lift ÷ drag.',
    paused: 'Paused. Tap Play to go on.',
    idle: 'No angles measured yet.',
    settling: (angle: string) => `Waiting for the forces at ${angle}°…`,
    found: (count: string) => `Angles measured: ${count}`,
    disturbed: 'The set-up was changed, so the sweep has stopped. The results so far are kept.',
  },
  ja: {
    name: '迎え角',
    band: '迎え角の範囲',
    range: (from, to) => `${from}° から ${to}°`,
    about:
      '形を順に傾け、落ち着いたところで揚力と抗力の平均を測ります。「記録」を押すと、すべてノートに入ります。',
    steep:
      'この風洞では、翼が失速しても揚力は下がりません。揚力 ÷ 抗力が下がるところを探しましょう。',
    paused: '一時停止中です。再生すると続きます。',
    idle: 'まだ測っていません。',
    settling: (angle) => `${angle}° で力が落ち着くのを待っています…`,
    found: (count) => `測った迎え角：${count} 通り`,
    disturbed: '条件が変わったため、連続測定を止めました。測った分は残っています。',
  },
});
