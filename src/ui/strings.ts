import { translated } from '../core/text.ts';

export const text = translated({
  en: {
    ownSetUp: 'Pick a scene for a fresh start.',
    typedValue: (setting: string, unit: string) => `${setting} in ${unit}`,
  },
  ja: {
    ownSetUp: 'シーンを選ぶと、その条件で最初から始まります。',
    typedValue: (setting, unit) => `${setting}（${unit}）`,
  },
});
