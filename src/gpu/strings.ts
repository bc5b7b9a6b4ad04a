import { translated } from '../core/text.ts';

export const text = translated({
  en: {
    fellBack: {
      unavailable: (wanted: string, used: string) =>
        `${wanted} is not available in this browser, so ${used} is running instead.`,
      wrong: (wanted: string, used: string) =>
        `${wanted} gave a wrong answer on this device, so ${used} is running instead.`,
    },
    nothingRuns: 'This browser could not start WebGPU, WebGL2 or a background worker.',
  },
});
