import type { Manifest } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';
import picture from './gallery.webp?no-inline';

export const manifest: Manifest = {
  id: 'cell',
  group: 'water',
  order: 12,
  title: translated({ en: 'Cymatics cell', ja: 'サイマティクス' }),
  about: translated({
    en: 'Predict the figure in a small, real dish, and play music at it.',
    ja: '小さな容器に現れる模様を予測し、音楽で揺らします。',
  }),
  picture,
  load: async () => (await import('./experiment.ts')).cell,
};
