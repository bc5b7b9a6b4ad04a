import type { Manifest } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';
import picture from './gallery.webp?no-inline';

export const manifest: Manifest = {
  id: 'spring',
  group: 'mechanics',
  order: 30,
  title: translated({ en: 'Spring', ja: 'ばね' }),
  about: translated({
    en: 'Throw the bob, follow its energy, and trace a resonance.',
    ja: 'おもりを投げ、エネルギーと共振を調べます。',
  }),
  picture,
  load: async () => (await import('./experiment.ts')).experiment,
};
