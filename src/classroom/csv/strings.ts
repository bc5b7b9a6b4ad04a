import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    tooLarge: 'The file is too large: the limit is 5 MB.',
    tooManyRows: 'The file has too many rows: the limit is 50,000.',
    tooManyColumns: 'The file has too many columns to be a table of measurements.',
    tooLargeUnpacked: 'The file is too large once it is unpacked: the limit is 40 MB.',
    tooManyTables: 'There are too many tables: the limit is 50 at a time.',
    unreadable: 'The file could not be opened.',
    notText: (encoding: string) =>
      `The file is not ${encoding} text. Choose the encoding that it was saved in, or save it again as “CSV UTF-8”.`,
    unknownEncoding: (label: string) => `“${label}” is not the name of an encoding.`,
    oldWorkbook:
      'The file is an old Excel workbook (.xls), or it has a password. Save it as .xlsx or CSV, without a password.',
    damaged: 'The workbook or zip file is damaged, or it has a password.',
    noTables:
      'The file holds no CSV, text or .xlsx file. In your spreadsheet, save the table as .xlsx or CSV.',
    empty: 'The file is empty.',
    noRows: 'The file has a header, but no rows under it.',
    quotes: (line: string) =>
      `Line ${line} has a quote (") that is not closed, or that is followed by more text.`,
    longLine: (line: string, start: string) =>
      `Line ${line} (${start}) is ambiguous: it has more cells than the header has columns. If its commas are decimal commas, separate the cells with semicolons. If they are not, choose the point as the decimal mark.`,
    ambiguous: (line: string, cell: string) =>
      `Line ${line}: “${cell}” is ambiguous, since its mark may be a decimal mark or a thousands separator. Choose the decimal mark, or write the numbers without thousands separators.`,
    secondHeader: (line: string) =>
      `Line ${line} looks like the header of a second table. Import each table by itself.`,
    column: (number: string) => `Column ${number}`,
  },
  ja: {
    tooLarge: 'ファイルが大きすぎます。上限は 5 MB です。',
    tooManyRows: '行が多すぎます。上限は 50,000 行です。',
    tooManyColumns: '列が多すぎるため、測定値の表として読み込めません。',
    tooLargeUnpacked: '展開したファイルが大きすぎます。上限は 40 MB です。',
    tooManyTables: '表が多すぎます。一度に読み込めるのは 50 個までです。',
    unreadable: 'ファイルを開けませんでした。',
    notText: (encoding) =>
      `ファイルが ${encoding} のテキストではありません。保存したときの文字コードを選ぶか、「CSV UTF-8」として保存し直してください。`,
    unknownEncoding: (label) => `「${label}」という文字コードはありません。`,
    oldWorkbook:
      '古い形式（XLS）のブックか、パスワード付きのファイルです。パスワードなしの XLSX か CSV として保存してください。',
    damaged: 'ブックまたは ZIP ファイルが壊れているか、パスワードが付いています。',
    noTables:
      'CSV、テキスト、XLSX のどのファイルも入っていません。表計算ソフトで XLSX か CSV として保存してください。',
    empty: 'ファイルが空です。',
    noRows: '見出しだけで、データの行がありません。',
    quotes: (line) => `${line} 行目の引用符（"）が閉じていないか、その後ろに文字が続いています。`,
    longLine: (line, start) =>
      `${line} 行目（${start}）は、見出しよりセルが多いため読み方を決められません。コンマが小数点なら、セルをセミコロンで区切ってください。そうでなければ、小数点の記号にピリオドを選んでください。`,
    ambiguous: (line, cell) =>
      `${line} 行目の「${cell}」は、小数点か桁区切りかを決められません。小数点の記号を選ぶか、桁区切りを外してください。`,
    secondHeader: (line) =>
      `${line} 行目は、2 つ目の表の見出しのようです。表は 1 つずつ読み込んでください。`,
    column: (number) => `列 ${number}`,
  },
});
