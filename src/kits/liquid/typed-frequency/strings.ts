import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    unchanged:
      'Auto strength follows the frequency slider. When you type a frequency, the shaking strength stays the same.',
    tooWeak: (threshold: string) =>
      `Auto ignores a typed frequency. Waves need ${threshold} × gravity.`,
    match: (strength: string) => `Use ${strength}`,
  },
  ja: {
    unchanged:
      '強さの連動は、振動数のスライダーを動かしたときにはたらきます。数値を入力したときは、揺れの強さは変わりません。',
    tooWeak: (threshold) => `数値の入力では連動しません。重力の ${threshold} 倍が必要です。`,
    match: (strength) => `${strength} にする`,
  },
});
