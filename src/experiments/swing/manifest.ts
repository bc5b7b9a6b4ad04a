import type { Manifest } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';

export const manifest: Manifest = {
  id: 'swing',
  order: 20,
  title: translated({ en: 'Swing', ja: 'ブランコ' }),
  load: async () => (await import('./experiment.ts')).experiment,
};
