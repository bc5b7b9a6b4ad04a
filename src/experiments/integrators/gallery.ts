import type { GalleryEntry } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';
import picture from './gallery.webp?no-inline';

export const entry: GalleryEntry = {
  group: 'mechanics',
  about: translated({
    en: 'Compare six ways for a computer to calculate motion.',
    ja: 'コンピューターで運動を計算する 6 つの方法を比べます。',
  }),
  picture,
};
