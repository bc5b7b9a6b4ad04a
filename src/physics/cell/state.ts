/** The cell's liquid, as the amplitudes of the basis's waves. Lengths are in units of the radius. */
import { hash, signedNoise } from '../numerics/hash.ts';
import { NOISE_BAND } from '../spectral/scheme.ts';
import { copiesOf, type Amplitudes, type Basis } from './basis.ts';
import { multiply } from './blocks.ts';
import type { NormalModes } from './normal-modes.ts';
import { chiefWavenumber } from './scales.ts';

/** η̂ and φ̂ for each wave, or x and y for each mode, or the rates of change of either. */
export interface Pair {
  readonly height: Amplitudes;
  readonly potential: Amplitudes;
}

/** It is in waves and not in modes, so that it can outlast a change of the liquid or the edge. */
export interface CellState {
  readonly basis: Basis;
  /** The surface, and then the nonlinear terms of the last step and the one before, carried forward to now. */
  readonly pairs: readonly Pair[];
  /** Counts the steps in which the guard, a limiter on steep waves, has acted. */
  readonly guarded: number;
  /** mm: the probe's samples, by their slots. The solver gives them with each read, and loads none. */
  readonly samples?: Float32Array;
}

export function newPair({ orders }: Basis): Pair {
  const length = 2 * orders.length;
  return { height: new Float64Array(length), potential: new Float64Array(length) };
}

export function toModes(modes: NormalModes, waves: Pair, into: Pair = newPair(modes.basis)): Pair {
  multiply(modes.toPotential, waves.height, into.height, true);
  multiply(modes.toHeight, waves.potential, into.potential, true);
  return into;
}

export function toWaves(modes: NormalModes, from: Pair, into: Pair = newPair(modes.basis)): Pair {
  multiply(modes.toHeight, from.height, into.height);
  multiply(modes.toPotential, from.potential, into.potential);
  return into;
}

/** The state whose surface is these waves, and that has taken no step. */
export function stateOf(basis: Basis, surface: Pair = newPair(basis)): CellState {
  return { basis, pairs: [surface, newPair(basis), newPair(basis)], guarded: 0 };
}

/** Adds noise to the modes' x. `rms` is its height, in units of 1/kc. */
export class Noise {
  /** For each noisy part of a mode: where it lies, and the index of its noise, which no reach changes. */
  private readonly parts: { at: number; index: number; size: number }[] = [];

  constructor(modes: NormalModes) {
    const { orders, firsts, wavenumbers } = modes.basis;
    const kc = chiefWavenumber(modes);
    const noisy = [...orders.keys()].filter((mode) => wavenumbers[mode] < NOISE_BAND * kc);
    const total = noisy.reduce((sum, mode) => sum + copiesOf(orders[mode]) ** 2, 0);
    for (const mode of noisy) {
      const m = orders[mode];
      const size = Math.sqrt(3 / (total * modes.couplings[mode])) / kc;
      for (let part = 0; part < copiesOf(m); part++)
        this.parts.push({
          at: 2 * mode + part,
          index: (m << 11) + 2 * (mode - firsts[m]) + part,
          size,
        });
    }
  }

  add(to: Amplitudes, key: number, rms: number): void {
    for (const { at, index, size } of this.parts) to[at] += rms * size * signedNoise(key, index);
  }
}

/** A surface of noise, whose rms height is in units of 1/kc. */
export function noisyState(modes: NormalModes, seed: number, rms: number): CellState {
  const pair = newPair(modes.basis);
  new Noise(modes).add(pair.height, hash(hash(seed)), rms);
  return stateOf(modes.basis, toWaves(modes, pair));
}

/** Keeps the waves that both bases hold. */
export function carryOver({ basis: from, pairs, guarded }: CellState, to: Basis): CellState {
  const carry = (amplitudes: Amplitudes): Amplitudes =>
    new Float64Array(2 * to.orders.length).map((_, at) => {
      const m = to.orders[at >> 1];
      const wave = from.firsts[m] + (at >> 1) - to.firsts[m];
      return wave < from.firsts[m + 1] ? amplitudes[2 * wave + (at & 1)] : 0;
    });
  return {
    basis: to,
    pairs: pairs.map((pair) => ({ height: carry(pair.height), potential: carry(pair.potential) })),
    guarded,
  };
}

/** False once any value has overflowed or become NaN. */
export function isFiniteState({ pairs }: CellState): boolean {
  return pairs.every(
    ({ height, potential }) => height.every(Number.isFinite) && potential.every(Number.isFinite),
  );
}
