import type { SpecsOf } from '../../core/settings.ts';
import { tiltSpecs, waveSpecs, type ShakenSettings } from '../../kits/liquid/settings.ts';
import type { ViewSettings } from '../../render/liquid/looks/view.ts';
import type { LampName } from './exposure/lamps.ts';
import { text } from './exposure/strings.ts';

export type CellViewSettings = Pick<ShakenSettings, 'look' | 'quality' | 'speed' | 'nodalLines'> &
  Pick<ViewSettings, 'tilted' | 'tilt' | 'turn'> & { readonly lamp: LampName };

export const viewSpecs: SpecsOf<CellViewSettings> = {
  look: { ...waveSpecs.look, default: 'ring-light' },
  lamp: {
    kind: 'choice',
    label: () => text().lamp,
    options: () => text().lamps,
    default: 'blue',
    place: 'view',
    applies: (settings) => settings.look === 'ring-light',
  },
  quality: waveSpecs.quality,
  speed: waveSpecs.speed,
  nodalLines: waveSpecs.nodalLines,
  ...tiltSpecs,
};
