/** How near a back end must come to the reference. */

/** The largest relative error. Rounding gives about 10⁻⁶, and any missing term far more than this. */
export const TOLERANCE = 1e-4;

/** The relative difference between two fields, in the L2 norm. */
export function relativeError(values: ArrayLike<number>, expected: ArrayLike<number>): number {
  let error = 0;
  let size = 0;
  for (let i = 0; i < expected.length; i++) {
    error += (values[i] - expected[i]) ** 2;
    size += expected[i] ** 2;
  }
  return Math.sqrt(error / size);
}
