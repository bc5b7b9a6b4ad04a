import type { Manifest } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';

export const manifest: Manifest = {
  id: 'tunnel',
  order: 17,
  title: translated({ en: 'Wind tunnel', ja: '風洞' }),
  load: async () => (await import('./experiment.ts')).tunnel,
};
