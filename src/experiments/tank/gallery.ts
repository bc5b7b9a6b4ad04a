import type { GalleryEntry } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';
import picture from './gallery.webp?no-inline';

export const entry: GalleryEntry = {
  group: 'water',
  about: translated({
    en: 'Study reflection, refraction, diffraction and interference.',
    ja: '水面波の反射、屈折、回折、干渉を調べます。',
  }),
  picture,
};
