import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    close: 'Close',
    back: 'Back',
    print: 'Print',
    copied: 'Copied.',
    copyByHand: 'This page may not use the clipboard. The text is selected for you to copy.',
    share: {
      code: 'QR code of the link',
      local: 'This address works only on this device. Others need the app’s network address.',
      copy: 'Copy link',
      send: 'Send…',
    },
  },
  ja: {
    close: '閉じる',
    back: '戻る',
    print: '印刷',
    copied: 'コピーしました。',
    copyByHand: 'このページではクリップボードを使えません。選択された文字をコピーしてください。',
    share: {
      code: 'リンクの QR コード',
      local:
        'このアドレスは、この端末でしか開けません。ほかの端末には、ネットワーク上のアドレスが必要です。',
      copy: 'リンクをコピー',
      send: '送る…',
    },
  },
});
