import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    import: 'Import',
    paste: 'Paste',
    pasteTitle: 'Paste measurements',
    pasteHint: 'Copy the cells from a spreadsheet, with their headings.',
    cells: 'Cells',
    example: 'Frequency (Hz), Wavelength (mm)\n30, 14.8\n40, 11.9',
    pasted: 'Pasted measurements',
  },
  ja: {
    import: '読み込む',
    paste: '貼り付け',
    pasteTitle: '測定値を貼り付ける',
    pasteHint: '表計算ソフトから、見出しごとセルをコピーしてください。',
    cells: 'セル',
    example: '振動数 (Hz), 波長 (mm)\n30, 14.8\n40, 11.9',
    pasted: '貼り付けた測定値',
  },
});
