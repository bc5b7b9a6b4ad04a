import type { Amplitudes } from './basis.ts';

/** A real matrix that is zero outside square blocks on its diagonal. */
export interface BlockMatrix {
  /** The first row of each block, and last the number of rows. */
  readonly firsts: Int32Array;
  /** Block after block, row by row. */
  readonly values: Float64Array;
}

/** Writes the matrix, or its transpose, times `from` into `to`, and returns that. */
export function multiply(
  { firsts, values }: BlockMatrix,
  from: Amplitudes,
  to: Amplitudes,
  transposed: boolean = false,
): Amplitudes {
  for (let block = 1, corner = 0; block < firsts.length; block++) {
    const first = 2 * firsts[block - 1];
    const size = firsts[block] - firsts[block - 1];
    const down = transposed ? 1 : size;
    const along = transposed ? size : 1;
    for (let row = 0; row < size; row++) {
      let re = 0;
      let im = 0;
      for (let column = 0, at = corner + row * down; column < size; column++, at += along) {
        re += values[at] * from[first + 2 * column];
        im += values[at] * from[first + 2 * column + 1];
      }
      to[first + 2 * row] = re;
      to[first + 2 * row + 1] = im;
    }
    corner += size * size;
  }
  return to;
}
