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
      'The file contains no CSV, text or .xlsx file. In your spreadsheet, save the table as .xlsx or CSV.',
    empty: 'The file is empty.',
    noRows: 'The file has headings, but no rows under them.',
    quotes: (line: string) =>
      `Line ${line} has a quotation mark (") that is not closed, or that is followed by more text.`,
    longLine: (line: string, start: string) =>
      `Line ${line} (${start}) has more cells than there are headings. If its numbers are written like 1,5, separate the cells with semicolons. If they are written like 1.5, choose Point as the decimal mark.`,
    ambiguous: (line: string, cell: string) =>
      `Line ${line}: “${cell}” can be read in two ways, because its comma or point may mark decimals or thousands. Choose the decimal mark, or write the numbers with no mark between the thousands.`,
    secondHeader: (line: string) =>
      `Line ${line} looks like the headings of a second table. Import one table at a time.`,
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
