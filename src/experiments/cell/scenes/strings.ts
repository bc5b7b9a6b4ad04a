import { translated } from '../../../core/text.ts';

export const text = translated({
  en: { ten: { title: 'Ten petals', note: 'Water in a dish 24 mm wide, at 111.7 Hz.' } },
  ja: { ten: { title: '10 枚の花びら', note: '幅 24 mm の容器の水を 111.7 Hz で揺らします。' } },
});
