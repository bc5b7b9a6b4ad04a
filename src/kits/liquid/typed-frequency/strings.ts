import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    unchanged: 'When you type a frequency, the shaking strength stays as it was.',
    tooWeak: 'The strength stayed as it was, and is now too weak.',
    match: 'Shake harder',
  },
  ja: {
    unchanged: '振動数を数値で入力したときは、揺れの強さは変わりません。',
    tooWeak: '強さが前のままで、揺れが弱すぎます。',
    match: '強くする',
  },
});
