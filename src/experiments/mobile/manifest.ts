import type { Manifest } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';

export const manifest: Manifest = {
  id: 'mobile',
  order: 50,
  title: translated({ en: 'Mobile', ja: 'モビール' }),
  load: async () => (await import('./experiment.ts')).experiment,
};
