import { translated } from '../core/text.ts';

export const text = translated({
  en: {
    quality: 'Quality',
    qualities: { auto: 'Automatic', low: 'Low', medium: 'Medium', high: 'High' },
    ownSetUp: 'Pick a scene for a fresh start.',
    typedValue: (setting: string, unit: string) =>
      unit ? `${setting} in ${unit}` : `${setting}, typed`,
    limitsTitle: 'How far to trust it',
    betweenSentences: ' ',
  },
  ja: {
    quality: '画質',
    qualities: { auto: '自動', low: '低', medium: '中', high: '高' },
    ownSetUp: 'シーンを選ぶと、その条件で最初から始まります。',
    typedValue: (setting, unit) => `${setting}（${unit || '数値'}）`,
    limitsTitle: 'どこまで正確？',
    betweenSentences: '',
  },
});
