import { SHOWN_RATE } from '../../core/strobe.ts';
import type { DishModel } from '../../physics/dish/model.ts';
import { VISIBLE_SLOPE, type Swell } from '../../physics/dish/surface.ts';
import { inviscidFrequency } from '../../physics/liquid/layer.ts';

/** Waves may swing this many times faster than the expected ones before the screen slows for them. */
const LEEWAY = 1.1;

/**
 * The most wave periods a second that the screen may show. Shorter waves than the shaking favours,
 * such as a finger's ripples, swing several times in each, and must not flash.
 */
export function shownRateFor({ layer, onset }: DishModel, swell: Swell): number {
  if (swell.slope < VISIBLE_SLOPE) return SHOWN_RATE;
  const expected = inviscidFrequency(layer, onset.wavenumber);
  const present = inviscidFrequency(layer, (2 * Math.PI) / swell.wavelength);
  return SHOWN_RATE * Math.min(1, (LEEWAY * expected) / present);
}
