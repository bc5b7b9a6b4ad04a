import type { Manifest } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';
import picture from './gallery.webp?no-inline';

export const manifest: Manifest = {
  id: 'tank',
  group: 'water',
  order: 17,
  title: translated({ en: 'Ripple tank', ja: '水波投影装置' }),
  about: translated({
    en: 'Reflect, refract and diffract water waves, and make them interfere.',
    ja: '水面波の反射、屈折、回折、干渉を調べます。',
  }),
  picture,
  load: async () => (await import('./experiment.ts')).tank,
};
