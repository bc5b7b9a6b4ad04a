import { translated } from '../core/text.ts';

export const text = translated({
  en: {
    fellBack: {
      unavailable: (wanted: string, used: string) =>
        `${wanted} is not available in this browser, so ${used} is running instead.`,
      wrong: (wanted: string, used: string) =>
        `${wanted} gave a wrong answer on this device, so ${used} is running instead.`,
    },
    backendLost: (lost: string, used: string) =>
      `${lost} stopped working, so the experiment continues with ${used}.`,
    nothingRuns:
      'This browser could not start WebGPU, WebGL2 or a background worker. Check the network, and try again.',
  },
  ja: {
    fellBack: {
      unavailable: (wanted, used) =>
        `このブラウザでは ${wanted} を使えないため、代わりに ${used} で計算しています。`,
      wrong: (wanted, used) =>
        `この端末では ${wanted} の計算結果が正しくないため、代わりに ${used} で計算しています。`,
    },
    backendLost: (lost, used) => `${lost} が停止したため、${used} で実験を続けています。`,
    nothingRuns:
      'このブラウザでは、WebGPU、WebGL2、バックグラウンド処理のどれも起動できませんでした。接続を確認して、もう一度お試しください。',
  },
});
