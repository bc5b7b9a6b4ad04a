import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    unchanged: 'Auto strength follows the slider, but not a typed frequency.',
    tooWeak: (threshold: string) =>
      `Auto ignores a typed frequency. Waves need ${threshold} × gravity.`,
    match: (strength: string) => `Use ${strength}`,
  },
  ja: {
    unchanged: '振動数を数値で入力したときは、強さは連動しません。',
    tooWeak: (threshold) => `入力では連動しません。重力の ${threshold} 倍が必要です。`,
    match: (strength) => `${strength} にする`,
  },
});
