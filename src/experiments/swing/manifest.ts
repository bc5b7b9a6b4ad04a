import type { Manifest } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';
import picture from './gallery.webp?no-inline';

export const manifest: Manifest = {
  id: 'swing',
  group: 'mechanics',
  order: 20,
  title: translated({ en: 'Swing', ja: 'ブランコ' }),
  about: translated({
    en: 'Pump a swing, and learn why shaken water moves at half the shaking frequency.',
    ja: 'ブランコの立ちこぎで、揺らした水がその半分の振動数で動くわけを探ります。',
  }),
  picture,
  load: async () => (await import('./experiment.ts')).experiment,
};
