import type { Manifest } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';
import picture from './gallery.webp?no-inline';

export const manifest: Manifest = {
  id: 'tunnel',
  group: 'flow',
  order: 17,
  title: translated({ en: 'Wind tunnel', ja: '風洞' }),
  about: translated({
    en: 'Draw any shape, and measure its lift.',
    ja: '好きな形を描いて、揚力を測ります。',
  }),
  picture,
  firstScene: 'cylinder',
  load: async () => (await import('./experiment.ts')).tunnel,
};
