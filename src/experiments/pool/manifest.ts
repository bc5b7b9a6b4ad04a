import type { Manifest } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';
import picture from './gallery.webp?no-inline';

export const manifest: Manifest = {
  id: 'pool',
  group: 'water',
  order: 15,
  title: translated({ en: 'Open pool', ja: '壁のないプール' }),
  about: translated({
    en: 'Squares, hexagons and quasi-crystals, from the equations alone.',
    ja: '方程式だけから、四角、六角、準結晶の模様が現れます。',
  }),
  picture,
  firstScene: 'eightfold',
  load: async () => (await import('./experiment.ts')).pool,
};
