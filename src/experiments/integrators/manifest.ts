import type { Manifest } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';
import picture from './gallery.webp?no-inline';

export const manifest: Manifest = {
  id: 'integrators',
  group: 'mechanics',
  order: 40,
  title: translated({ en: 'Integrators', ja: '数値積分' }),
  about: translated({
    en: 'Six ways to step through time. Which can you trust?',
    ja: '時間を進める 6 つの方法。信じられるのはどれ？',
  }),
  picture,
  load: async () => (await import('./experiment.ts')).experiment,
};
