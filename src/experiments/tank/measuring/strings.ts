import { translated } from '../../../core/text.ts';

export const text = translated({
  en: {
    filling: 'The waves have not filled the tank yet. Let it play.',
  },
  ja: {
    filling: '波がまだ水槽全体に届いていません。しばらく再生してください。',
  },
});
