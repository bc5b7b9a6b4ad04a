/** The motion of a shaken container, and how one point of the surface responds to it. */
import { GRAVITY } from './layer.ts';
import { strongestSine, type Sine } from '../numerics/sine-fit.ts';

/** mm: waves lower than this cannot be told from the noise, which is about a tenth as high. */
export const NOISE_HEIGHT = 1e-4;
const MIN_SAMPLES = 32;
/** Cycles by which a locked response may seem to slip in the whole record. */
const LOCKED_SLIP = 0.03;

/** mm each way from its middle that a container moves when shaken at `frequency` Hz and `amplitude` g. */
export function strokeOf(frequency: number, amplitude: number): number {
  return (amplitude * GRAVITY) / (2 * Math.PI * frequency) ** 2;
}

export type Reading =
  { readonly kind: 'tooFew' | 'noise' } | { readonly kind: 'wave'; readonly sine: Sine };

/** Finds the strongest sine in evenly spaced heights (mm), without using the frequency of the shaking. */
export function readResponse(heights: Float64Array, timeStep: number): Reading {
  if (heights.length < MIN_SAMPLES) return { kind: 'tooFew' };
  if (Math.max(...heights) - Math.min(...heights) < 2 * NOISE_HEIGHT) return { kind: 'noise' };
  const sine = strongestSine(heights, timeStep);
  return sine ? { kind: 'wave', sine } : { kind: 'tooFew' };
}

/** Whether a response that lasted `seconds` repeats with every two periods of the shaking. */
export function isLocked(response: number, shaking: number, seconds: number): boolean {
  const nearest = (Math.round((2 * response) / shaking) * shaking) / 2;
  return Math.abs(response - nearest) * seconds < LOCKED_SLIP;
}
