/** The pool's liquid, as the amplitudes of its modes: η(x) = Σ η̂ exp(ik·x), mirrors included. */
import { hash, signedNoise } from '../numerics/hash.ts';
import type { Modes } from './fields.ts';
import { forEachMode, modeAt, modeCount, type ModeGrid } from './mode-grid.ts';
import { MODE, type SpectralRules } from './model.ts';
import { NOISE_BAND } from './scheme.ts';

/** Positions in a mode's record. Each part is complex, and a pair is η̂ and then φ̂. */
export const RECORD = {
  length: 12,
  height: 0,
  potential: 2,
  /** The pairs of nonlinear terms from the last step and the one before, carried forward to now. */
  last: 4,
  older: 8,
} as const;

export interface SpectralState {
  readonly modeGrid: ModeGrid;
  readonly modes: Float64Array;
  /** Counts the steps in which the guard, a limiter on steep waves, has acted. */
  guarded: number;
}

export function flatState(modeGrid: ModeGrid): SpectralState {
  return { modeGrid, modes: new Float64Array(RECORD.length * modeCount(modeGrid)), guarded: 0 };
}

/** The most that noise of this rms adds to each part of a mode. */
export function noiseSize({ box }: ModeGrid, rms: number): number {
  return (rms * Math.sqrt(3 / (2 * Math.PI))) / (NOISE_BAND * box);
}

/**
 * The noise's index for a mode's real part. The next is for its imaginary part. It does not depend on the
 * grid.
 */
export function noiseIndex(i: number, j: number): number {
  return (i << 11) + 2 * j + 1024;
}

export function addNoise({ modeGrid, modes }: SpectralState, key: number, size: number): void {
  forEachMode(modeGrid, (mode, i, j, k) => {
    if (k >= NOISE_BAND) return;
    modes[mode * RECORD.length] += size * signedNoise(key, noiseIndex(i, j));
    modes[mode * RECORD.length + 1] += size * signedNoise(key, noiseIndex(i, j) + 1);
  });
}

export function noisyState(modeGrid: ModeGrid, seed: number, rms: number): SpectralState {
  const state = flatState(modeGrid);
  addNoise(state, hash(hash(seed)), noiseSize(modeGrid, rms));
  return state;
}

/** One complex part of every record. */
export function partOf({ modeGrid, modes }: SpectralState, offset: number): Modes {
  const part = new Float64Array(2 * modeCount(modeGrid));
  for (let at = 0; at < part.length; at++)
    part[at] = modes[(at >> 1) * RECORD.length + offset + (at & 1)];
  return part;
}

/** |η̂|² at the top of a mode's swing, whatever its phase now. */
export function powerOf({ modes }: SpectralState, { table }: SpectralRules, mode: number): number {
  const at = mode * RECORD.length;
  const potential = modes[at + RECORD.potential] ** 2 + modes[at + RECORD.potential + 1] ** 2;
  return modes[at] ** 2 + modes[at + 1] ** 2 + table[mode * MODE.length + MODE.weight] * potential;
}

/** Each mode keeps its count of waves, so the pattern stretches with the box. */
export function carryOver(
  { modeGrid: from, modes, guarded }: SpectralState,
  to: ModeGrid,
): SpectralState {
  const state = { ...flatState(to), guarded };
  forEachMode(to, (mode, i, j) => {
    if (Math.max(i, Math.abs(j)) > from.reach) return;
    const at = RECORD.length * modeAt(from, i, j);
    state.modes.set(modes.subarray(at, at + RECORD.length), RECORD.length * mode);
  });
  return state;
}

/** False once any value has overflowed or become NaN. */
export function isFiniteState({ modes }: SpectralState): boolean {
  return modes.every(Number.isFinite);
}
