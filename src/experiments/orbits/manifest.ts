import type { Manifest } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';

export const manifest: Manifest = {
  id: 'orbits',
  order: 60,
  title: translated({ en: 'Orbits', ja: '軌道' }),
  load: async () => (await import('./experiment.ts')).experiment,
};
