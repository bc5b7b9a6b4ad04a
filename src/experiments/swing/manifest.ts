import type { Manifest } from '../../core/experiment.ts';
import { translated } from '../../core/text.ts';
import picture from './gallery.webp?no-inline';

export const manifest: Manifest = {
  id: 'swing',
  order: 20,
  title: translated({ en: 'Swing', ja: 'ブランコ' }),
  about: translated({
    en: 'Pump it, and see why water answers at half the frequency.',
    ja: '立ちこぎで、水が半分の振動数で揺れるわけを探ります。',
  }),
  picture,
  load: async () => (await import('./experiment.ts')).experiment,
};
