/**
 * The time step that the pool and the cymatics cell share.
 *
 * It is Adams and Bashforth's third-order rule, with an integrating factor. With U = (η̂, φ̂), N its
 * nonlinear terms, and P₁ and P₂ those of the two steps before:
 *
 *   U ← E(U + dt(23N − 16P₁ + 5P₂)/12),   P₂ ← E(P₁),   P₁ ← E(N)
 *
 * E is half a step of the free waves, which is exact; then the shaking's kick; then another half.
 * The fingers join the kick that U gets. Then comes the guard (a limiter on steep waves), and last a little
 * noise. kc is the wavenumber that the modes are chosen for, and ω the angular frequency of its waves.
 */
import type { Oscillator } from '../liquid/oscillator.ts';

/** Only wavenumbers below this multiple of kc are kept, which is all the de-aliasing that is needed. */
export const LARGEST_WAVENUMBER = 2.6;
/** Noise has only wavenumbers below this multiple of kc. It is no round number, so that no mode lies on the edge. */
export const NOISE_BAND = 1.4999;
/**
 * rms heights, in 1/kc: what a pattern starts from, what a change of settings adds so that another can grow,
 * what still liquid starts from, and what each step adds.
 */
export const NOISE = { start: 0.03, change: 0.003, still: 1e-4, step: 1e-7 };
/** Steps in a cycle of the waves. With sixteen, the patterns are lost. */
export const MIN_STEPS_PER_CYCLE = 20;
/**
 * The most that γ dt may be for the favoured wave. A step takes the shaking as one kick, which shifts
 * the threshold of a heavily damped wave, so thick and shallow liquids get more steps.
 */
export const MAX_DECAY = 0.1;
/** mm²/s: the nonlinear terms leave out viscosity, so heights and patterns are right only up to here. */
export const THICKEST_EXACT = 10;
/** A finger's largest pressure, as a height of liquid, and its largest radius, both in units of 1/kc. */
export const FINGER = { head: 0.35, radius: 1.75 };

/**
 * The expansion fails beyond the rms slope `steepest`, and the guard then cuts the waves down. It can also
 * fail at a single point, under a finger or where many crests meet, and would then feed a spike for ever.
 * While η² + w² + |∇η|², in units of 1/kc and 1/ω, is over `spikeLimit` anywhere, a step therefore has no
 * nonlinear terms, and the guard acts as if the rms slope were over its limit by at least `minExcess`.
 */
export const GUARD = { steepest: 0.33, spikeLimit: 1.5, minExcess: 0.01 };

/** The share by which the rms slope is over its limit. `steepness` is half the mean square of the slope. */
export function excessOf(
  { steepest, minExcess }: typeof GUARD,
  steepness: number,
  spiked: boolean,
): number {
  return Math.max(Math.sqrt(2 * steepness) / steepest - 1, spiked ? minExcess : 0);
}

/** What the guard leaves of a mode with this (k/kc)², when the slope is `excess` over its limit. */
export function guardShare(excess: number, square: number): number {
  return 1 / (1 + excess * Math.max(1, square * square));
}

/** The mean rate over a step, from the nonlinear terms of this step and the two before. */
export function adamsBashforth(fresh: number, last: number, older: number): number {
  return (23 * fresh - 16 * last + 5 * older) / 12;
}

/** Half a step of a free wave: η ← keep × η + toHeight × φ, and φ ← keep × φ − toPotential × η. */
export function halfStepOf(
  { velocityPerPotential, damping, angularFrequency }: Oscillator,
  step: number,
): [keep: number, toHeight: number, toPotential: number] {
  const half = step / 2;
  const decay = Math.exp(-damping * half);
  // A wave turns at the rate √(Ω² − γ²). One with γ over Ω does not turn, but creeps back to flat.
  const rateSquared = angularFrequency ** 2 - damping ** 2;
  const turn = Math.sqrt(Math.abs(rateSquared)) * half;
  const [cos, sin] = rateSquared > 0 ? [Math.cos, Math.sin] : [Math.cosh, Math.sinh];
  const span = decay * half * (turn > 0 ? sin(turn) / turn : 1);
  return [
    decay * cos(turn),
    span * velocityPerPotential,
    (span * rateSquared) / velocityPerPotential,
  ];
}

/** A free wave's mean velocity over the step before, for each unit of η and of φ. */
export function lastRiseOf(
  { velocityPerPotential, angularFrequency }: Oscillator,
  step: number,
): [ofHeight: number, ofPotential: number] {
  const angle = angularFrequency * step;
  return [(1 - Math.cos(angle)) / step, (velocityPerPotential * Math.sin(angle)) / angle];
}
