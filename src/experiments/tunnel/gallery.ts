import type { GalleryEntry } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';
import picture from './gallery.webp?no-inline';

export const entry: GalleryEntry = {
  group: 'flow',
  about: translated({
    en: 'Draw a shape, and measure its lift and drag.',
    ja: '好きな形を描いて、揚力と抗力を測ります。',
  }),
  picture,
  firstScene: 'cylinder',
};
