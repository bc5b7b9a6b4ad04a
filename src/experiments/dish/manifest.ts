import type { Manifest } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';

export const manifest: Manifest = {
  id: 'dish',
  title: translated({ en: 'Faraday dish' }),
  load: async () => (await import('./experiment.ts')).dish,
};
