import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    unchanged: 'When you type a frequency, the shaking strength stays as it was.',
    tooWeak: 'The shaking strength stayed as it was. It is too weak for this frequency.',
    match: 'Match strength',
  },
  ja: {
    unchanged: '振動数を数値で入力したときは、揺れの強さは変わりません。',
    tooWeak: '揺れの強さが前のままなので、この振動数には弱すぎます。',
    match: '強さを合わせる',
  },
});
