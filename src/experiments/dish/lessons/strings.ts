import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    shakenAt: (frequency: string, amplitude: string) =>
      `The dish shakes at ${frequency} Hz, with a strength of ${amplitude} × gravity.`,
  },
  ja: {
    shakenAt: (frequency, amplitude) =>
      `${frequency} Hz、重力の ${amplitude} 倍の強さで揺らしています。`,
  },
});
