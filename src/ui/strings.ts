import { translated } from '../core/text.ts';

export const text = translated({
  en: {
    quality: 'Quality',
    qualities: { auto: 'Automatic', low: 'Low', medium: 'Medium', high: 'High' },
    ownSetUp: 'A scene replaces your settings. The browser’s Back button returns to them.',
    allScenes: (count: string) => `All ${count}`,
    typedValue: (setting: string, unit: string) =>
      unit ? `${setting} in ${unit}` : `${setting}, typed`,
    limitsTitle: 'Limits of this simulation',
    betweenSentences: ' ',
  },
  ja: {
    quality: '画質',
    qualities: { auto: '自動', low: '低', medium: '中', high: '高' },
    ownSetUp: 'シーンを選ぶと条件が置きかわります。ブラウザの「戻る」で元に戻せます。',
    allScenes: (count) => `全 ${count} 個`,
    typedValue: (setting, unit) => `${setting}（${unit || '数値'}）`,
    limitsTitle: 'このシミュレーションの限界',
    betweenSentences: '',
  },
});
