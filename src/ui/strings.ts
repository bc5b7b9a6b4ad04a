import { translated } from '../core/text.ts';

export const text = translated({
  en: {
    ownSetUp: 'Pick a scene for a fresh start.',
    typedValue: (setting: string, unit: string) => `${setting} in ${unit}`,
  },
});
