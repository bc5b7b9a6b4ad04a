import { translated } from '../../core/text.ts';

/** The words that every experiment's benchmark shares. */
export const text = translated({
  en: {
    warmingUp: 'Warming up',
    checking: (name: string) => `${name}: checking the answers`,
    timing: (name: string) => `${name}: timing the steps`,
    finishing: (name: string) => `${name}: taking the other measurements`,
    stopped: (backend: string) => `${backend} stopped working`,
    leftOut: (backend: string) => `${backend} stopped working during the run, and is left out.`,
    inSoftware: (backend: string) => `${backend} in software`,
    backendAndGrid: 'Back end and grid',
    error: 'Error',
    wrong: (error: string) => `WRONG ${error}`,
    yes: 'yes',
    no: 'NO',
  },
  ja: {
    warmingUp: '準備中',
    checking: (name) => `${name}：計算結果を確認中`,
    timing: (name) => `${name}：計算の速さを測定中`,
    finishing: (name) => `${name}：そのほかの項目を測定中`,
    stopped: (backend) => `${backend} が停止しました`,
    leftOut: (backend) => `${backend} は測定中に停止したため、除いています。`,
    inSoftware: (backend) => `${backend}（ソフトウェア）`,
    backendAndGrid: '計算方式と格子',
    error: '誤差',
    wrong: (error) => `不一致 ${error}`,
    yes: '達成',
    no: '未達',
  },
});
