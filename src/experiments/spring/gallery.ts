import type { GalleryEntry } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';
import picture from './gallery.webp?no-inline';

export const entry: GalleryEntry = {
  group: 'mechanics',
  about: translated({
    en: 'Study the energy and the resonance of a mass on a spring.',
    ja: 'ばね振り子のエネルギーと共振を調べます。',
  }),
  picture,
};
