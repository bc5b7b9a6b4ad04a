/** The frequencies at which music shakes the cell. */
import { waveSpecs } from '../../../kits/liquid/settings.ts';
import { frequencyFor } from '../../../physics/cell/limits.ts';
import type { Vessel } from '../../../physics/cell/normal-modes.ts';
import { clamp } from '../../../physics/numerics/scalar.ts';
import type { FrequencyRange } from '../../../platform/sound/notes.ts';

/** The most wavelengths across the dish that a note may make. One core keeps up with that in real time. */
const WAVELENGTHS = 5.9;
/** The ratio of the range's top to its bottom. Any lower, and the figures are few and far apart. */
const SPAN = 2.4;

export function noteRangeOf(vessel: Vessel): FrequencyRange {
  const { min, max } = waveSpecs.frequency;
  const top = clamp(frequencyFor(vessel, WAVELENGTHS), SPAN * min, max);
  return { min: top / SPAN, max: top };
}
