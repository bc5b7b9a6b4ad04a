import type { Manifest } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';

export const manifest: Manifest = {
  id: 'integrators',
  order: 40,
  title: translated({ en: 'Integrators', ja: '数値積分' }),
  load: async () => (await import('./experiment.ts')).experiment,
};
