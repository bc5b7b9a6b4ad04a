import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    name: 'Angles',
    band: 'Angles',
    range: (from: string, to: string) => `${from}° to ${to}°`,
    about:
      'It turns the shape from one angle to the next, and takes the mean lift and drag once they have settled. Record then adds them all to the notebook.',
    steep: 'At these Reynolds numbers a stall shows in lift ÷ drag, not as a drop in lift.',
    paused: 'Paused. Press Play to go on.',
    idle: 'No angles measured yet.',
    settling: (angle: string) => `Settling at ${angle}°…`,
    found: (count: string) => `Angles measured: ${count}`,
    disturbed: 'The set-up was changed, so the sweep has stopped. What it had measured is kept.',
  },
  ja: {
    name: '迎え角',
    band: '迎え角の範囲',
    range: (from, to) => `${from}° から ${to}°`,
    about:
      '形を順に傾け、落ち着いたところで揚力と抗力の平均を測ります。「記録」を押すと、すべてノートに入ります。',
    steep: 'このレイノルズ数では、失速は揚力の低下ではなく、揚力 ÷ 抗力に現れます。',
    paused: '一時停止中です。再生すると続きます。',
    idle: 'まだ測っていません。',
    settling: (angle) => `${angle}° で落ち着くのを待っています…`,
    found: (count) => `測った迎え角：${count} 通り`,
    disturbed: '条件が変わったため、自動測定を止めました。測った分は残っています。',
  },
});
