import type { Manifest } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';

export const manifest: Manifest = {
  id: 'dish',
  order: 10,
  title: translated({ en: 'Faraday dish', ja: 'ファラデー波' }),
  load: async () => (await import('./experiment.ts')).dish,
};
