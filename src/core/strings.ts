import { translated } from './text.ts';

export const text = translated({
  en: {
    unreadable: (setting: string, given: string, used: string) =>
      `${setting}: “${given}” could not be read, so it is set to ${used}.`,
    outOfRange: (setting: string, given: string, range: string, used: string) =>
      `${setting}: ${given} is outside ${range}, so it is set to ${used}.`,
    on: 'on',
    off: 'off',
    scene: 'Scene',
  },
  ja: {
    unreadable: (setting, given, used) =>
      `${setting}：「${given}」を読み取れないため、「${used}」にしました。`,
    outOfRange: (setting, given, range, used) =>
      `${setting}：${given} は ${range} の範囲外のため、${used} にしました。`,
    on: 'オン',
    off: 'オフ',
    scene: 'シーン',
  },
});
