import { translated } from '../core/text.ts';

export const text = translated({
  en: {
    notDownloaded: 'Part of the app could not be downloaded. Check the network, and try again.',
    notImported: 'Part of the app could not be loaded. Check the network, and reload the page.',
    noPicture: 'The browser could not make the picture.',
    noFrames: 'The browser could not record the video.',
    storage: {
      working: 'working',
      blocked: 'blocked by the browser',
      full: 'full',
      corrupt: 'unreadable',
      newer: 'in use by a newer version',
    },
    listUnread:
      'The results stored on this device could not be read, so a new list has been started. The old data is kept.',
    itemsUnread: 'Some stored entries could not be read. They are kept, but not shown.',
    listUnsaved: (cause: string) =>
      `New results will be lost when you leave this experiment, because the storage is ${cause}.`,
  },
  ja: {
    notDownloaded:
      'アプリの一部をダウンロードできませんでした。接続を確認して、もう一度お試しください。',
    notImported: 'アプリの一部を読み込めませんでした。接続を確認して、再読み込みしてください。',
    noPicture: 'ブラウザが画像を作れませんでした。',
    noFrames: 'ブラウザが映像を記録できませんでした。',
    storage: {
      working: '正常',
      blocked: 'ブラウザがブロック中',
      full: '空きなし',
      corrupt: '読み取り不可',
      newer: '新しいバージョンが使用中',
    },
    listUnread:
      'この端末に保存された結果を読み取れなかったため、新しく記録します。元のデータは残してあります。',
    itemsUnread:
      '保存された項目の一部を読み取れませんでした。表示しませんが、消さずに残してあります。',
    listUnsaved: (cause) => `新しい結果は、この実験を閉じると消えます（保存領域：${cause}）。`,
  },
});
