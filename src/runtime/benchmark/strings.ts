import { translated } from '../../core/text.ts';

/** What every experiment's benchmark may have to say. */
export const text = translated({
  en: {
    stopped: 'a back end stopped working',
    inSoftware: (backend: string) => `${backend} in software`,
    wrong: (miss: string) => `WRONG ${miss}`,
  },
  ja: {
    stopped: '計算方式が停止しました',
    inSoftware: (backend) => `${backend}（ソフトウェア）`,
    wrong: (miss) => `誤り ${miss}`,
  },
});
