import type { Manifest } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';

export const manifest: Manifest = {
  id: 'cell',
  order: 12,
  title: translated({ en: 'Cymatics cell', ja: 'サイマティクス' }),
  load: async () => (await import('./experiment.ts')).cell,
};
