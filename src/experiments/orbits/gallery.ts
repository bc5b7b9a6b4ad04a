import type { GalleryEntry } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';
import picture from './gallery.webp?no-inline';

export const entry: GalleryEntry = {
  group: 'mechanics',
  about: translated({
    en: 'Launch planets, and test Kepler’s laws.',
    ja: '惑星を打ち出して、ケプラーの法則を確かめます。',
  }),
  picture,
};
