import type { Manifest } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';

export const manifest: Manifest = {
  id: 'tank',
  order: 17,
  title: translated({ en: 'Ripple tank', ja: '水波投影装置' }),
  load: async () => (await import('./experiment.ts')).tank,
};
