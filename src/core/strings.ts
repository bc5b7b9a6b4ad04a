import { translated } from './text.ts';

export const text = translated({
  en: {
    unreadable: (setting: string, given: string, used: string) =>
      `${setting}: could not read “${given}”, so it is ${used}.`,
    outOfRange: (setting: string, given: string, range: string, used: string) =>
      `${setting}: ${given} is outside ${range}, so it is ${used}.`,
    on: 'on',
    off: 'off',
  },
});
