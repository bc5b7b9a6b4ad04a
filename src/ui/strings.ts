import { translated } from '../core/text.ts';

export const text = translated({
  en: {
    ownSetUp: 'Pick a scene for a fresh start.',
    typedValue: (setting: string, unit: string) =>
      unit ? `${setting} in ${unit}` : `${setting}, typed`,
    limitsTitle: 'How far to trust it',
    betweenSentences: ' ',
  },
  ja: {
    ownSetUp: 'シーンを選ぶと、その条件で最初から始まります。',
    typedValue: (setting, unit) => `${setting}（${unit || '数値'}）`,
    limitsTitle: 'どこまで正確？',
    betweenSentences: '',
  },
});
