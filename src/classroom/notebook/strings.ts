import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    failure: {
      full: 'The device’s storage is full.',
      blocked: 'The browser has blocked storage.',
      newer: 'This table was saved by a newer version of the app, or it is damaged.',
      disconnected: 'The browser’s storage is not responding.',
    },
    secondTry: (title: string) => `${title} (done again)`,
    notRead: (cause: string) =>
      `The notebook could not be read, so your earlier work is not shown. ${cause}`,
    savedLater: (cause: string) =>
      `${cause} Your latest changes are kept in another place on this device, and you can go on working.`,
    notSaved: (cause: string) =>
      `The notebook could not be saved. ${cause} Your work is kept only while this page stays open, so back it up from the notebook now.`,
  },
  ja: {
    failure: {
      full: '端末の保存領域に空きがありません。',
      blocked: 'ブラウザが保存をブロックしています。',
      newer: 'この表は新しいバージョンで書かれたか、壊れています。',
      disconnected: 'ブラウザの保存領域が応答しません。',
    },
    secondTry: (title) => `${title}（2 回目）`,
    notRead: (cause) => `ノートを読み込めないため、以前の記録を表示できません。${cause}`,
    savedLater: (cause) =>
      `${cause}最近の変更はこの端末の別の場所に残してあるので、そのまま続けられます。`,
    notSaved: (cause) =>
      `ノートを保存できませんでした。${cause}内容はこのページを開いている間だけ残ります。今すぐノートからバックアップしてください。`,
  },
});
