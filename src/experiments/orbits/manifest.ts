import type { Manifest } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';
import picture from './gallery.webp?no-inline';

export const manifest: Manifest = {
  id: 'orbits',
  group: 'mechanics',
  order: 60,
  title: translated({ en: 'Orbits', ja: '軌道' }),
  about: translated({
    en: 'Fling planets, and watch 500 bodies gather.',
    ja: '惑星を投げ入れ、500 個の天体が集まるのを見ます。',
  }),
  picture,
  load: async () => (await import('./experiment.ts')).experiment,
};
