import { translated } from '../core/text.ts';

export const text = translated({
  en: {
    typedValue: (setting: string, unit: string) => `${setting} in ${unit}`,
  },
});
