import type { GalleryEntry } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';
import picture from './gallery.webp?no-inline';

export const entry: GalleryEntry = {
  group: 'mechanics',
  about: translated({
    en: 'Pump a swing, and learn why shaken water moves at half the shaking frequency.',
    ja: 'ブランコの立ちこぎから、水が揺れの半分の振動数で動く理由を調べます。',
  }),
  picture,
};
