import type { GalleryEntry } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';
import picture from './gallery.webp?no-inline';

export const entry: GalleryEntry = {
  group: 'water',
  about: translated({
    en: 'See how water moves in circles as a wave passes.',
    ja: '波が通るとき、水が円運動するようすを調べます。',
  }),
  picture,
};
