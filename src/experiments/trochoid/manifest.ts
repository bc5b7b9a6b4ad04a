import type { Manifest } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';

export const manifest: Manifest = {
  id: 'trochoid',
  order: 70,
  title: translated({ en: 'Ocean waves', ja: '海の波' }),
  load: async () => (await import('./experiment.ts')).experiment,
};
