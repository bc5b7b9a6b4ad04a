import type { GalleryEntry } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';
import picture from './gallery.webp?no-inline';

export const entry: GalleryEntry = {
  group: 'water',
  about: translated({
    en: 'Shake a dish of liquid until waves form a pattern.',
    ja: '容器の液体を揺らして、波の模様をつくります。',
  }),
  picture,
};
