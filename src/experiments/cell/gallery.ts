import type { GalleryEntry } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';
import picture from './gallery.webp?no-inline';

export const entry: GalleryEntry = {
  group: 'water',
  about: translated({
    en: 'Predict the pattern in a small real dish, and shake it with music.',
    ja: '実物の小さな容器に現れる模様を予測し、音楽で揺らします。',
  }),
  picture,
};
