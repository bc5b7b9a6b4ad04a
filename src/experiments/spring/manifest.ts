import type { Manifest } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';

export const manifest: Manifest = {
  id: 'spring',
  order: 30,
  title: translated({ en: 'Spring', ja: 'ばね' }),
  load: async () => (await import('./experiment.ts')).experiment,
};
