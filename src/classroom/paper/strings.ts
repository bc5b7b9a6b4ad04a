import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    report: 'Report',
    name: 'Name:',
    firstRows: (shown: string, all: string) => `These are the first ${shown} rows of ${all}.`,
  },
  ja: {
    report: 'レポート',
    name: '名前：',
    firstRows: (shown, all) => `${all} 行のうち、最初の ${shown} 行です。`,
  },
});
