import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    tooLarge: 'The file is too large: the limit is 5 MB.',
    tooManyRows: 'The file has too many rows: the limit is 50,000.',
    tooManyColumns: 'The file has too many columns to be a table of measurements.',
    notUtf8: 'The file is not UTF-8 text. In your spreadsheet, save it as “CSV UTF-8”.',
    empty: 'The file is empty.',
    noRows: 'The file has a header, but no rows under it.',
    quotes: (line: string) =>
      `Line ${line} has a quote (") that is not closed, or that is followed by more text.`,
    longLine: (line: string, start: string) =>
      `Line ${line} (${start}) is ambiguous: it has more cells than the header has columns. If its commas are decimal commas, part the cells with semicolons.`,
    ambiguous: (line: string, cell: string) =>
      `Line ${line}: “${cell}” is ambiguous, since its mark may be a decimal mark or a thousands separator. Use one decimal mark throughout and no thousands separators, or give it another decimal place.`,
    secondHeader: (line: string) =>
      `Line ${line} looks like the header of a second table. Import each table by itself.`,
    uncut: (line: string, start: string) =>
      `Line ${line} (${start}) is ambiguous: it may be several numbers. Part the cells with commas, semicolons or tabs, and not with spaces.`,
    column: (place: string) => `Column ${place}`,
  },
  ja: {
    tooLarge: 'ファイルが大きすぎます。上限は 5 MB です。',
    tooManyRows: '行が多すぎます。上限は 50,000 行です。',
    tooManyColumns: '列が多すぎるため、測定値の表として読み込めません。',
    notUtf8:
      'ファイルが UTF-8 のテキストではありません。表計算ソフトで「CSV UTF-8」として保存してください。',
    empty: 'ファイルが空です。',
    noRows: '見出しだけで、データの行がありません。',
    quotes: (line) => `${line} 行目の引用符（"）が閉じていないか、その後ろに文字が続いています。`,
    longLine: (line, start) =>
      `${line} 行目（${start}）は、見出しよりセルが多いため読み方を決められません。コンマが小数点なら、セルをセミコロンで区切ってください。`,
    ambiguous: (line, cell) =>
      `${line} 行目の「${cell}」は、小数点か桁区切りかを決められません。小数点の記号をそろえて桁区切りを外すか、小数の桁を一つ増やしてください。`,
    secondHeader: (line) =>
      `${line} 行目は、2 つ目の表の見出しのようです。表は 1 つずつ読み込んでください。`,
    uncut: (line, start) =>
      `${line} 行目（${start}）は、複数の数値かどうかを決められません。セルは空白ではなく、コンマ、セミコロン、タブのどれかで区切ってください。`,
    column: (place) => `列 ${place}`,
  },
});
