import type { SpecsOf } from '../../core/settings.ts';
import { waveSpecs, type WaveSettings } from '../../kits/liquid/settings.ts';
import { text as liquidText } from '../../kits/liquid/strings.ts';
import { readObjects } from '../../physics/tank/code.ts';
import { needsBeachOnRight } from '../../physics/tank/placement.ts';
import { text } from './view-strings.ts';

export interface TankViewSettings extends Pick<WaveSettings, 'quality' | 'speed'> {
  readonly look: 'shadow' | 'water' | 'height' | 'intensity';
  readonly freeze: boolean;
  readonly extraWater: boolean;
}

export const viewSpecs: SpecsOf<TankViewSettings> = {
  look: {
    kind: 'choice',
    label: () => liquidText().look,
    options() {
      const { water, height } = liquidText().looks;
      return { shadow: text().shadow, water, height, intensity: text().intensity };
    },
    default: 'shadow',
    place: 'view',
  },
  quality: waveSpecs.quality,
  speed: waveSpecs.speed,
  freeze: { kind: 'switch', label: () => text().freeze, default: false, place: 'view' },
  extraWater: {
    kind: 'switch',
    label: () => text().extraWater,
    default: true,
    defaultAt: ({ objects, width }) =>
      !needsBeachOnRight(readObjects(String(objects)).objects, Number(width)),
    place: 'view',
    applies: ({ edges }) => edges === 'absorbing',
    inLessons: false,
  },
};
