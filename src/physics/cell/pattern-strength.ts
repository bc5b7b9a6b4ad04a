/** How hard to shake a cell so that the mode with the lowest threshold forms its pattern alone. */
import { clamp } from '../numerics/scalar.ts';
import type { NormalModes } from './normal-modes.ts';
import { cellThreshold, stiffnessAt, type CellThreshold } from './threshold.ts';

/** In multiples of the threshold. Less would take too long, and more steepens the waves. */
export const MULTIPLE = { least: 1.06, usual: 1.25 };
/** A rival is not looked for beyond this multiple of the threshold. */
export const FARTHEST_RIVAL = 3;
/** 1/s: a lightly damped mode is shaken harder than usual, so that it grows this fast. */
const SLOWEST_GROWTH = 0.2;
/** The amplitude goes at most this share of the way from the mode's threshold to its rival's. */
const TOWARDS_RIVAL = 0.9;

/** The multiple of the threshold at this frequency, in Hz. `first` is the cell's threshold there. */
export function patternMultiple(
  modes: NormalModes,
  frequency: number,
  first: Pick<CellThreshold, 'amplitude' | 'mode'>,
): number {
  const { amplitude, mode } = first;
  if (amplitude === Infinity) return MULTIPLE.least;
  const rival = cellThreshold(modes, frequency, FARTHEST_RIVAL * amplitude, mode);
  const lead = Math.min(FARTHEST_RIVAL, rival.amplitude / amplitude);
  const omega = Math.PI * frequency;
  const { re, im } = stiffnessAt(modes, mode, omega);
  const brisk = Math.hypot(re, im + 2 * omega * SLOWEST_GROWTH) / Math.hypot(re, im);
  return clamp(1 + TOWARDS_RIVAL * (lead - 1), MULTIPLE.least, Math.max(MULTIPLE.usual, brisk));
}
