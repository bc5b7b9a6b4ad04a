import type { GalleryEntry } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';
import picture from './gallery.webp?no-inline';

export const entry: GalleryEntry = {
  group: 'water',
  about: translated({
    en: 'See waves form squares, hexagons and eight-fold patterns.',
    ja: '波が正方形、六角形、8 回対称の模様をつくります。',
  }),
  picture,
  firstScene: 'eightfold',
};
