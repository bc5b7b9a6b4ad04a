import type { Manifest } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';
import picture from './gallery.webp?no-inline';

export const manifest: Manifest = {
  id: 'trochoid',
  group: 'water',
  order: 70,
  title: translated({ en: 'Ocean waves', ja: '海の波' }),
  about: translated({
    en: 'A rolling circle draws a trochoid, and many make a sea.',
    ja: '転がる円が波を描き、波が集まって海になります。',
  }),
  picture,
  load: async () => (await import('./experiment.ts')).experiment,
};
