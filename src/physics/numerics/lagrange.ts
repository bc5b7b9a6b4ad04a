/**
 * Interpolates evenly spaced samples by the cubic through the four nearest. It writes their weights, and
 * returns the index of the first. `at` counts samples, and the four lie between 0 and `last`.
 */
export function lagrangeWeights(weights: Float64Array, at: number, last: number): number {
  const first = Math.max(0, Math.min(Math.floor(at) - 1, last - 3));
  const a = at - first;
  const b = a - 1;
  const c = a - 2;
  const d = a - 3;
  weights[0] = (-b * c * d) / 6;
  weights[1] = (a * c * d) / 2;
  weights[2] = (-a * b * d) / 2;
  weights[3] = (a * b * c) / 6;
  return first;
}

/** The sum of four neighbouring samples, from `first`, times their weights. */
export function weighted(weights: Float64Array, samples: Float64Array, first: number): number {
  return (
    weights[0] * samples[first] +
    weights[1] * samples[first + 1] +
    weights[2] * samples[first + 2] +
    weights[3] * samples[first + 3]
  );
}
