/**
 * Kernels that fill and empty the lines that are transformed, between modes and cells.
 *
 * Transformed upwards only, a field is a *sheet*: for each row of cells, a complex number for each i
 * from 0 to the reach. The columns beyond hold no mode, and are never worked on. Two sheets then
 * share each transform across, as its real and imaginary parts. Going up, the four lanes are
 * neighbouring columns; going across, they are neighbouring rows.
 */
import { loadPair, storePair, transposed } from '../numerics/simd-fft.ts';
import type { KernelBuilder } from '../numerics/simd.ts';
import type { ModeGrid } from './mode-grid.ts';

/** How many fours the columns of modes make. */
export function groupsOf({ reach }: ModeGrid): number {
  return Math.ceil((reach + 1) / 4);
}

/** Vectors for four rows of a sheet. */
export function bandOf(modeGrid: ModeGrid): number {
  return 8 * groupsOf(modeGrid);
}

/** A field's modes lie `stride` vectors apart, from j = −reach up. */
export function lineKernels(
  modeGrid: ModeGrid,
  stride: number,
): Record<
  'fromModes' | 'toSheet' | 'fromSheet' | 'toModes' | 'fromRows' | 'toRows',
  KernelBuilder
> {
  const { size, reach } = modeGrid;
  const band = bandOf(modeGrid);
  const four = [0, 2, 4, 6];
  const turnOver: KernelBuilder = (_, from, to) => {
    for (const part of [0, 1]) {
      transposed(four.map((at) => from.load(at + part))).forEach((vector, i) =>
        to.store(2 * i + part, vector),
      );
    }
  };
  /** The inverse transform is the forward one, with each mode put at minus its number. */
  const opposite = (n: number): number => 2 * (-n & (size - 1));
  const clearGap: KernelBuilder = ({ zero }, line) => {
    for (let n = reach + 1; n < size - reach; n++) storePair(line, 2 * n, [zero, zero]);
  };
  return {
    fromModes(kernel, modes, line) {
      clearGap(kernel, line);
      for (let j = -reach; j <= reach; j++)
        storePair(line, opposite(j), loadPair(modes, stride * (j + reach)));
    },
    toSheet: (kernel, line, sheet) =>
      kernel.repeat(size / 4, [8, band], () => turnOver(kernel, line, sheet)),
    fromSheet: (kernel, sheet, line) =>
      kernel.repeat(size / 4, [band, 8], () => turnOver(kernel, sheet, line)),
    toModes(_, line, modes) {
      for (let j = -reach; j <= reach; j++)
        storePair(modes, stride * (j + reach), loadPair(line, opposite(-j)));
    },

    /** a + ib, and for the mirrors the same of their conjugates. */
    fromRows(kernel, first, second, line) {
      clearGap(kernel, line);
      storePair(line, 0, [first.load(0).times(2), second.load(0).times(2)]);
      for (let i = 1; i <= reach; i++) {
        const [a, b] = [loadPair(first, 2 * i), loadPair(second, 2 * i)];
        storePair(line, opposite(i), [a[0].minus(b[1]), a[1].plus(b[0])]);
        storePair(line, opposite(-i), [a[0].plus(b[1]), b[0].minus(a[1])]);
      }
    },
    toRows(kernel, line, first, second) {
      const scale = kernel.constant(0.5 / size ** 2);
      for (let i = 0; i <= reach; i++) {
        const [own, mirror] = [loadPair(line, 2 * i), loadPair(line, opposite(i))];
        storePair(first, 2 * i, [
          own[0].plus(mirror[0]).times(scale),
          own[1].minus(mirror[1]).times(scale),
        ]);
        storePair(second, 2 * i, [
          own[1].plus(mirror[1]).times(scale),
          mirror[0].minus(own[0]).times(scale),
        ]);
      }
    },
  };
}
