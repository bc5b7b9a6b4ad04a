import type { Manifest } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';

export const manifest: Manifest = {
  id: 'pool',
  order: 15,
  title: translated({ en: 'Open pool', ja: '壁のないプール' }),
  load: async () => (await import('./experiment.ts')).pool,
};
