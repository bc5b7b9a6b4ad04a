import { translated } from '../../../../core/text.ts';

export const text = translated({
  en: {
    sound: 'Sound',
    microphone: 'Microphone',
  },
  ja: {
    sound: '音',
    microphone: 'マイク',
  },
});
