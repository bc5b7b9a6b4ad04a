import type { GalleryEntry } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';
import picture from './gallery.webp?no-inline';

export const entry: GalleryEntry = {
  group: 'mechanics',
  about: translated({
    en: 'Join pendulums together, and watch their chaotic motion.',
    ja: '振り子をつないで、予測できない動き（カオス）を観察します。',
  }),
  picture,
};
