import type { SpecsOf } from '../../core/settings.ts';
import { tiltSpecs, waveSpecs, type ShakenSettings } from '../../kits/liquid/settings.ts';
import type { ViewSettings } from '../../render/liquid/looks/view.ts';

export type CellViewSettings = Pick<ShakenSettings, 'look' | 'quality' | 'speed' | 'nodalLines'> &
  Pick<ViewSettings, 'tilted' | 'tilt' | 'turn'>;

export const viewSpecs: SpecsOf<CellViewSettings> = {
  look: { ...waveSpecs.look, default: 'ring-light' },
  quality: waveSpecs.quality,
  speed: waveSpecs.speed,
  nodalLines: waveSpecs.nodalLines,
  ...tiltSpecs,
};
