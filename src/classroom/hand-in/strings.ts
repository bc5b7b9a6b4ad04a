import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    finished: 'Every page is done. Show this code to your teacher, or send the file.',
    unfinished: (pages: string) =>
      `You have not finished these pages: ${pages}. You can still show this code to your teacher, or send the file.`,
    needsName: 'Type your name to get the code and the file for your teacher.',
    tooLarge:
      'Your tables or answers are too large for a code or a file. Delete what you do not need, or print the report.',
    noSnapshots: 'Your snapshots are not in the code or the file. They are in the printed report.',
    code: 'QR code of your answers and measurements',
    enlarge: 'Enlarge',
    save: 'Save as file',
    share: 'Share file',
    saved: 'The file is in your downloads. Send it to your teacher.',
    copy: 'Copy as text',
    copied: 'Copied. Paste it into a message to your teacher.',
    nextStudent: 'Next student',
    leave: 'Leave the lesson',
  },
  ja: {
    finished: 'すべてのページが終わりました。コードを先生に見せるか、ファイルを送りましょう。',
    unfinished: (pages) =>
      `${pages} ページ目がまだ終わっていません。このままでも、コードを先生に見せるかファイルを送れば提出できます。`,
    needsName: '名前を入力すると、先生に提出するコードとファイルができます。',
    tooLarge:
      '表や解答が大きすぎて、コードやファイルにできません。いらない部分を消すか、レポートを印刷してください。',
    noSnapshots: '実験の写真はコードやファイルに入りません。印刷したレポートには入ります。',
    code: '解答と測定値の QR コード',
    enlarge: '拡大する',
    save: 'ファイルに保存',
    share: 'ファイルを共有',
    saved: 'ファイルをダウンロードしました。先生に送ってください。',
    copy: '文字でコピー',
    copied: 'コピーしました。先生へのメッセージに貼り付けてください。',
    nextStudent: '次の人へ',
    leave: 'レッスンを終える',
  },
});
