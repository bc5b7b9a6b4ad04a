import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    sound: 'Sound',
    microphone: 'Microphone',
    notLoaded: 'Sound has not been downloaded. Check the network, and reload.',
  },
  ja: {
    sound: '音',
    microphone: 'マイク',
    notLoaded: '音の機能はまだダウンロードされていません。接続を確認して、再読み込みしてください。',
  },
});
