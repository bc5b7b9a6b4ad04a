import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    shakenAt: (frequency: string, amplitude: string) =>
      `Shaking at ${frequency} Hz and ${amplitude} g`,
  },
  ja: {
    shakenAt: (frequency, amplitude) => `${frequency} Hz、${amplitude} g で揺らしています`,
  },
});
