export interface LineFit {
  readonly slope: number;
  /** The line's value at x = 0. */
  readonly intercept: number;
  /** The standard deviation of the points about the line. */
  readonly scatter: number;
  /** The slope's standard error, if the points' errors are independent. */
  readonly slopeError: number;
}

/** The least-squares line through three or more points. */
export function fitLine(xs: readonly number[], ys: readonly number[]): LineFit {
  const count = xs.length;
  const sum = (term: (i: number) => number): number =>
    xs.reduce((total, _, i) => total + term(i), 0);
  const meanX = sum((i) => xs[i]) / count;
  const meanY = sum((i) => ys[i]) / count;
  const spread = sum((i) => (xs[i] - meanX) ** 2);
  const slope = sum((i) => (xs[i] - meanX) * (ys[i] - meanY)) / spread;
  const misses = sum((i) => (ys[i] - meanY - slope * (xs[i] - meanX)) ** 2);
  const scatter = Math.sqrt(misses / (count - 2));
  return {
    slope,
    intercept: meanY - slope * meanX,
    scatter,
    slopeError: scatter / Math.sqrt(spread),
  };
}
