/** Adds up the lamp's reflection over a stretch of the liquid's motion. `wasm/exposure/` does the sums. */
import code from '../../../../wasm/exposure/expose.ts?wasm';
import type { WaveShapes } from '../../../physics/cell/shapes.ts';
import { simdTwiddlesOf } from '../../../physics/numerics/fft.ts';
import { integersOf, startKernels, type Kernels } from '../../../physics/numerics/kernels.ts';
import { lagrangeWeights } from '../../../physics/numerics/lagrange.ts';
import { BAND_PIXELS, type Framing } from './framing.ts';
import { LEAN, ringLight } from './lamps.ts';
import type { Shutter } from './shutter.ts';

/** As in `wasm/exposure/`. */
const [LANES, MOMENTS, POINTS, MARGIN] = [4, 13, 256, 4];
const SEGMENTS_AT_ONCE = LANES * (MOMENTS - 1);
/** Bins of the lamp's table, up to its full slope. */
const BINS = 2048;
/** The most pixels across a picture. */
const MAX_SIZE = 4096;
/** Nodes of the square grid to a radius, for each unit of the basis's reach. */
const NODES = 1.75;
/** For each of five even samples, the weights of all five in the derivative there, times 12. */
const DERIVATIVES = [
  [-25, 48, -36, 16, -3],
  [-3, -10, 18, -6, 1],
  [1, -8, 0, 8, -1],
  [-1, 6, -18, 10, 3],
  [3, -16, 36, -48, 25],
];

interface Exports {
  setSizes(waves: number, orders: number, radii: number, bins: number): void;
  setAddresses(...addresses: number[]): void;
  sumOnCircles(lean: number): void;
  expose(...sizes: [number, number, number, number, number, number, number]): void;
}

/** In the order that `setAddresses` takes them. */
const ARRAYS = [
  'twiddles',
  'firsts',
  'parts',
  'amplitudes',
  'shares',
  'lamp',
  'lines',
  'circles',
  'rows',
  'columns',
  'film',
] as const;

/** The liquid while the shutter is open. */
export interface Motion {
  readonly shutter: Shutter;
  /** The waves' heights after each step, from the moment when it opens. */
  readonly heights: readonly Float32Array[];
  readonly timeStep: number;
  /** The slope that the lamp is set for. */
  readonly fullSlope: number;
}

export class Film {
  private readonly kernels: Kernels<Exports, (typeof ARRAYS)[number]>;
  private readonly nodes: number;
  private width = 0;

  constructor(shapes: WaveShapes) {
    const { radii, modes } = shapes;
    const { firsts, orders, reach } = modes.basis;
    const slopes = 2 * LANES * MOMENTS;
    this.nodes = Math.ceil(NODES * reach);
    this.kernels = startKernels(code, {
      twiddles: 4 * POINTS,
      firsts: firsts.length,
      parts: 2 * radii * orders.length,
      amplitudes: slopes * orders.length,
      shares: LANES * MOMENTS,
      lamp: 8 * BINS,
      lines: 4 * LANES * POINTS,
      circles: slopes * radii * (POINTS + 3),
      rows: 5 * slopes * (2 * (this.nodes + MARGIN) + 1),
      columns: 5 * MAX_SIZE,
      film: 4 * BAND_PIXELS,
    });
    const { run, arrays } = this.kernels;
    run.setSizes(orders.length, firsts.length - 1, radii, BINS);
    run.setAddresses(...ARRAYS.map((name) => arrays[name].byteOffset));
    arrays.twiddles.set(simdTwiddlesOf(POINTS));
    integersOf(arrays.firsts).set(firsts);
    writeSlopeParts(shapes, arrays.parts);
  }

  /** Sets the width of the lamp's rings. */
  setLamp(width: number): void {
    if (width === this.width) return;
    this.width = width;
    const { lamp } = this.kernels.arrays;
    // Only differences count. From zero, the first sums would be subnormal, and many times as slow.
    lamp.fill(1, 0, 4);
    for (let at = 4; at < lamp.length; at++)
      lamp[at] = lamp[at - 4] + ringLight(at & 3, ((at >> 2) - 0.5) / (2 * BINS), width) / 2;
  }

  /** Each ring's mean light on `count` rows of the picture, from the row `first` down. The next call uses the array again. */
  expose(
    motion: Motion,
    { size, span, cosTilt, turn }: Framing,
    first: number,
    count: number,
  ): Float32Array {
    const { run, arrays } = this.kernels;
    const light = arrays.film.subarray(0, 4 * size * count).fill(0);
    const batches = Math.ceil(motion.shutter.segments / SEGMENTS_AT_ONCE);
    const pixel = span / size;
    for (let batch = 0; batch < batches; batch++) {
      this.writeMoments(motion, batch * SEGMENTS_AT_ONCE, batches * SEGMENTS_AT_ONCE);
      run.sumOnCircles(-LEAN * BINS);
      run.expose(size, first, count, pixel, pixel / cosTilt, turn, Math.min(this.nodes, size));
    }
    return light;
  }

  private writeMoments(
    { shutter, heights, timeStep, fullSlope }: Motion,
    first: number,
    segments: number,
  ): void {
    const { amplitudes, shares } = this.kernels.arrays;
    const weights = new Float64Array(4);
    const scale = BINS / fullSlope;
    for (let lane = 0; lane < LANES; lane++) {
      for (let moment = 0; moment < MOMENTS; moment++) {
        const part = (first + lane * (MOMENTS - 1) + moment) / segments;
        const opening = shutter.gradual ? 1 - Math.cos(2 * Math.PI * (part - 0.5 / segments)) : 1;
        shares[LANES * moment + lane] = moment && opening / segments;
        const step = lagrangeWeights(
          weights,
          (part * shutter.seconds) / timeStep,
          heights.length - 1,
        );
        const [a, b, c, d] = heights.slice(step, step + 4);
        for (let at = 0, to = LANES * moment * a.length + lane; at < a.length; at++, to += LANES)
          amplitudes[to] =
            scale *
            (weights[0] * a[at] + weights[1] * b[at] + weights[2] * c[at] + weights[3] * d[at]);
      }
    }
  }
}

/** For a wave whose radial part is f, they are f′ − mf/r and f′ + mf/r. */
function writeSlopeParts({ radii, table, modes }: WaveShapes, parts: Float32Array): void {
  const { orders } = modes.basis;
  const last = radii - 1;
  orders.forEach((m, wave) => {
    const values = table.subarray(wave * radii);
    for (let i = 0; i < radii; i++) {
      const first = Math.max(0, Math.min(i - 2, last - 4));
      const outward =
        (last / 12) *
        DERIVATIVES[i - first].reduce((sum, weight, j) => sum + weight * values[first + j], 0);
      // Only a wave with one nodal diameter slopes at the centre.
      const pair =
        i > 0
          ? [outward - (m * last * values[i]) / i, outward + (m * last * values[i]) / i]
          : [0, m === 1 ? 2 * outward : 0];
      // Near the centre a high order is so small that its products would be subnormal, and slow.
      parts.set(
        pair.map((part) => (Math.abs(part) < 1e-9 ? 0 : part)),
        2 * (i * orders.length + wave),
      );
    }
  });
}
