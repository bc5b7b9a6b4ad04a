import type { Manifest } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';
import picture from './gallery.webp?no-inline';

export const manifest: Manifest = {
  id: 'dish',
  group: 'water',
  order: 10,
  title: translated({ en: 'Faraday dish', ja: 'ファラデー波' }),
  about: translated({
    en: 'Shake a liquid until it breaks into patterns.',
    ja: '液体を揺らして、波の模様をつくります。',
  }),
  picture,
  load: async () => (await import('./experiment.ts')).dish,
};
