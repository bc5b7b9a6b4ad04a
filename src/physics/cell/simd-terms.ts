/** The terms of `terms.ts` in 32-bit floats, four rings at a time. `wasm/cell/layout.ts` describes the arrays. */
import code from '../../../wasm/cell/terms.ts?wasm';
import { simdTwiddlesOf } from '../numerics/fft.ts';
import { integersOf, startKernels } from '../numerics/kernels.ts';
import type { NormalModes } from './normal-modes.ts';
import { ringsFor } from './rings.ts';
import { spikeWeights, tensionOf } from './scales.ts';
import type { Pair } from './state.ts';
import type { Terms } from './terms.ts';

interface Exports {
  setSizes(waves: number, orders: number, bands: number, points: number): void;
  setAddresses(...addresses: number[]): void;
  findTerms(tension: number, ofHeight: number, ofSpeed: number): number;
}

/** In the order that `setAddresses` takes them. */
const ARRAYS = [
  'twiddles',
  'firsts',
  'weights',
  'tables',
  'constants',
  'waves',
  'pairs',
  'sheets',
  'surface',
  'lines',
] as const;
type ArrayName = (typeof ARRAYS)[number];

export class SimdTerms implements Terms {
  private readonly kernels: Exports;
  /** For each wave, η̂ and φ̂. The kernel replaces them with Nη and Nφ. */
  private readonly waves: Float32Array;
  private readonly constants: [tension: number, ofHeight: number, ofSpeed: number];

  constructor(modes: NormalModes) {
    const { firsts, wavenumbers } = modes.basis;
    const { weights, points, values, outward, round } = ringsFor(modes.basis);
    const [count, orders, rings] = [wavenumbers.length, firsts.length - 1, weights.length];
    const { run, arrays } = startKernels<Exports, ArrayName>(code, {
      twiddles: 4 * points,
      firsts: firsts.length,
      weights: rings,
      tables: 3 * values.length,
      constants: 2 * count,
      waves: 4 * count,
      pairs: 4 * 4 * count,
      sheets: 3 * 4 * orders * rings,
      surface: 2 * rings * points,
      lines: 4 * 8 * points,
    });
    run.setSizes(count, orders, rings / 4, points);
    run.setAddresses(...ARRAYS.map((name) => arrays[name].byteOffset));
    arrays.twiddles.set(simdTwiddlesOf(points));
    integersOf(arrays.firsts).set(firsts);
    arrays.weights.set(weights);
    [values, outward, round].forEach((table, i) => {
      // Near the centre a high order is so small that its products would be subnormal, and slow.
      const flushed = table.map((value) => (Math.abs(value) < 1e-9 ? 0 : value));
      arrays.tables.set(flushed, i * values.length);
    });
    wavenumbers.forEach((k, wave) =>
      arrays.constants.set([modes.velocityPerPotential[wave], k * k], 2 * wave),
    );
    this.kernels = run;
    this.waves = arrays.waves;
    this.constants = [tensionOf(modes), ...spikeWeights(modes)];
  }

  find({ height, potential }: Pair, rates: Pair): number {
    const { waves } = this;
    for (let at = 0; at < height.length; at++) {
      waves[2 * at - (at & 1)] = height[at];
      waves[2 * at - (at & 1) + 2] = potential[at];
    }
    const tallest = this.kernels.findTerms(...this.constants);
    for (let at = 0; at < height.length; at++) {
      rates.height[at] = waves[2 * at - (at & 1)];
      rates.potential[at] = waves[2 * at - (at & 1) + 2];
    }
    return tallest;
  }
}
