import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    trouble: {
      full: 'The device’s storage is full.',
      blocked: 'The browser has blocked storage.',
      newer: 'A newer version of the app has written this table, or it is damaged.',
    },
    notSaved: (cause: string) =>
      `The notebook could not be saved. ${cause} Your work is kept while this page stays open: back it up from the notebook.`,
    notBackup: (name: string) =>
      `“${name}” is not a backup of a Minamo notebook, or it is damaged.`,
    fromBackup: (title: string) => `${title} (from a backup)`,
  },
  ja: {
    trouble: {
      full: '端末の保存領域に空きがありません。',
      blocked: 'ブラウザが保存をブロックしています。',
      newer: 'この表は新しいバージョンで書かれたか、壊れています。',
    },
    notSaved: (cause) =>
      `ノートを保存できませんでした。${cause}このページを開いている間は内容が残ります。ノートからバックアップしてください。`,
    notBackup: (name) => `「${name}」は Minamo のノートのバックアップではないか、壊れています。`,
    fromBackup: (title) => `${title}（バックアップから）`,
  },
});
