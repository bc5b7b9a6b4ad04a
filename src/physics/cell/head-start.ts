/**
 * Saves the wait for a figure to grow out of noise. A head start gives the mode that would grow fastest
 * about the height at which it would settle, in step with the shaking, and fades the waves that no tone
 * feeds. The equations take it on from there.
 */
import { slopeOfSettled } from '../faraday/heights.ts';
import { copiesOf } from './basis.ts';
import type { NormalModes } from './normal-modes.ts';
import { pumpingOf, stiffnessAt } from './threshold.ts';
import type { Tone } from './tones.ts';

/** The largest rms slope of a head start. */
const MAX_SLOPE = 0.16;
/** A tall wave follows a tone that is up to about this many times γ from its own frequency. */
const IN_TUNE = 3;

/** A mode with x = size × cos(πp + lead), after p periods of its tone. */
export interface HeadStart {
  readonly mode: number;
  readonly size: number;
  readonly lead: number;
  /** rad/s: half the tone's frequency. */
  readonly omega: number;
  /** mm, rms, at the top of its swing. */
  readonly height: number;
}

/** 1/s: how fast a mode grows at half the tone's frequency, to first order. It is negative if it decays. */
export function growthRate(modes: NormalModes, mode: number, tone: Tone): number {
  const omega = Math.PI * tone.frequency;
  const detuning = modes.angularFrequencies[mode] ** 2 - omega ** 2;
  const spare = (tone.amplitude * pumpingOf(modes, mode)) ** 2 - detuning ** 2;
  return Math.sqrt(Math.max(0, spare)) / (2 * omega) - modes.dampings[mode];
}

/** Whether a mode is near enough to ω rad/s, half a tone's frequency, to be part of that tone's figure. */
export function isInTune(
  { angularFrequencies, dampings }: NormalModes,
  mode: number,
  omega: number,
): boolean {
  return Math.abs(angularFrequencies[mode] - omega) < IN_TUNE * dampings[mode];
}

/** It is undefined if the tone makes no mode grow. */
export function headStartFor(modes: NormalModes, tone: Tone): HeadStart | undefined {
  const rates = modes.dampings.map((_, mode) => growthRate(modes, mode, tone));
  const rate = Math.max(...rates);
  if (rate <= 0) return undefined;
  const mode = rates.indexOf(rate);
  const [omega, damping] = [Math.PI * tone.frequency, modes.dampings[mode]];
  const k = modes.wavenumbers[mode];
  const settled = slopeOfSettled(
    modes.layer,
    k / modes.radius,
    damping / omega,
    1 + rate / damping,
  );
  const rms = Math.min(settled, MAX_SLOPE) / k;
  const { re, im } = stiffnessAt(modes, mode, omega);
  return {
    mode,
    size: rms / Math.sqrt(copiesOf(modes.basis.orders[mode]) * modes.couplings[mode]),
    lead: -Math.atan2(im + 2 * omega * rate, re) / 2,
    omega,
    height: rms * modes.radius,
  };
}

/** The mode's x and y after this many periods of its tone. */
export function swingOf({ size, lead, omega }: HeadStart, periods: number): [number, number] {
  const angle = Math.PI * periods + lead;
  return [size * Math.cos(angle), -size * omega * Math.sin(angle)];
}
