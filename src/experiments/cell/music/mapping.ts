/** The frequencies and the strengths at which music shakes the cell. */
import { waveSpecs } from '../../../kits/liquid/settings.ts';
import type { Vessel } from '../../../physics/cell/normal-modes.ts';
import { inviscidAngularFrequency } from '../../../physics/liquid/layer.ts';
import { clamp } from '../../../physics/numerics/scalar.ts';
import type { FrequencyRange } from '../../../platform/sound/notes.ts';

/** The most wavelengths across the dish that a note may make. One core keeps up with that in real time. */
const WAVELENGTHS = 5.9;
/** The ratio of the range's top to its bottom. Any lower, and the figures are few and far apart. */
const SPAN = 2.4;
/** Above the threshold, a tone's multiple is 1 + this × (the sound's − 1). More would make the waves too steep. */
const SHARE = 0.2;

export function noteRangeOf({ layer, radius }: Vessel): FrequencyRange {
  const { min, max } = waveSpecs.frequency;
  // The shaking has twice the waves' frequency.
  const hertz = inviscidAngularFrequency(layer, (Math.PI * WAVELENGTHS) / radius) / Math.PI;
  const top = clamp(hertz, SPAN * min, max);
  return { min: top / SPAN, max: top };
}

/** From the multiple of the threshold that a sound's loudness asks for. */
export function multipleFor(asked: number): number {
  return Math.min(asked, 1 + SHARE * (asked - 1));
}
