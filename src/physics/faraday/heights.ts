/**
 * How tall waves grow. Real ones stop because their frequency shifts with their height, which gives
 *
 *   (k × rms)² = (γ/ω) √(ε² − 1) / c
 *
 * at the top of the swing, where ε is the shaking over the threshold, γ the damping with the wall's,
 * and c the strength of the shift. The grid has no such shift: it adds damping to steep waves, as much
 * as stops them at this height.
 */
import { GRAVITY, restoring, type Layer } from '../liquid/layer.ts';
import { polylineAt } from '../numerics/polyline.ts';
import type { DishTheory } from './threshold.ts';

/** c in a deep layer, against gravity's share of the restoring force. */
const DEEP_SHIFT = { xs: [0, 0.4, 0.51, 0.7, 1], ys: [0.7, 0.78, 1.15, 0.47, 0.33] };
/** c is 1 + this × (coth²kh − 1)² times greater over a floor. */
const SHALLOW_SHIFT = 15;
/** The law is for gentle waves. The rms slope approaches this, and does not pass it. */
const MAX_SLOPE = 0.3;

/** 1/s for each g: how fast the shaking feeds the first mode on its resonance. At the threshold that equals γ. */
export function feedingRate({ setup, layer, dishThreshold }: DishTheory): number {
  const k = dishThreshold.mode.wavenumber;
  return (GRAVITY * k * Math.tanh(k * layer.depth)) / (4 * Math.PI * setup.frequency);
}

/** k × rms for a settled wave, at `multiple` times its threshold. `damping` is γ/ω. */
export function slopeOfSettled(layer: Layer, k: number, damping: number, multiple: number): number {
  const deep = polylineAt(DEEP_SHIFT, (GRAVITY * k) / restoring(layer, k));
  const shift = deep * (1 + SHALLOW_SHIFT / Math.sinh(k * layer.depth) ** 4);
  const square = (damping * Math.sqrt(multiple ** 2 - 1)) / shift;
  return Math.sqrt(square / Math.hypot(1, square / MAX_SLOPE ** 2));
}

/** The same for the dish's first mode. */
export function settledSlope(theory: DishTheory, multiple: number): number {
  if (multiple <= 1) return 0;
  const { setup, layer, dishThreshold } = theory;
  const damping = (feedingRate(theory) * dishThreshold.amplitude) / (Math.PI * setup.frequency);
  return slopeOfSettled(layer, dishThreshold.mode.wavenumber, damping, multiple);
}

/** Ripples below the threshold are damped as waves are at this multiple of it. */
const MIN_MULTIPLE = 1.03;

/** The first mode stops growing at this rms `slope`, where its steepness damps it by its own growth `rate` (1/s). */
export interface Saturation {
  readonly slope: number;
  readonly rate: number;
}

export function saturationAt(theory: DishTheory, amplitude: number): Saturation {
  const threshold = theory.dishThreshold.amplitude;
  const multiple = Math.max(MIN_MULTIPLE, amplitude / threshold);
  const rate = feedingRate(theory) * threshold * (multiple - 1);
  return { rate, slope: settledSlope(theory, multiple) };
}
