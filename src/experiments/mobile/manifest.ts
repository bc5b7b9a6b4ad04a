import type { Manifest } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';
import picture from './gallery.webp?no-inline';

export const manifest: Manifest = {
  id: 'mobile',
  group: 'mechanics',
  order: 50,
  title: translated({ en: 'Mobile', ja: 'モビール' }),
  about: translated({
    en: 'Build a chaotic pendulum that keeps its energy to 12 digits.',
    ja: 'エネルギーを 12 桁まで保つカオス振り子をつくります。',
  }),
  picture,
  load: async () => (await import('./experiment.ts')).experiment,
};
