import { translated } from '../core/text.ts';

export const text = translated({
  en: {
    notDownloaded: 'Part of the app could not be downloaded. Check the network, and try again.',
    notImported: 'Part of the app could not be loaded. Check the network, and reload the page.',
    noPicture: 'The browser gave no picture.',
    noFrames: 'The browser recorded no frames.',
  },
  ja: {
    notDownloaded:
      'アプリの一部をダウンロードできませんでした。接続を確認して、もう一度お試しください。',
    notImported: 'アプリの一部を読み込めませんでした。接続を確認して、再読み込みしてください。',
    noPicture: 'ブラウザが画像を作れませんでした。',
    noFrames: 'ブラウザが映像を記録できませんでした。',
  },
});
