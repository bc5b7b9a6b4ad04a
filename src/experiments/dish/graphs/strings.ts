import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    gauge: {
      title: 'Shaking',
      unshaken: 'Not shaking',
      multiple: (amplitude: string, times: string) => `${amplitude} g is ${times} × threshold`,
      multipleAtMost: (amplitude: string, times: string) =>
        `${amplitude} g is at most ${times} × threshold`,
      threshold: 'threshold',
      splash: 'splash',
      inG: (amplitude: string) => `${amplitude} g`,
      atLeast: (amplitude: string) => `≥ ${amplitude} g`,
      about: (amplitude: string) => `≈ ${amplitude} g`,
      capped: (asked: string) => `You asked for ${asked} g, which is held to the splash limit.`,
    },
  },
});
