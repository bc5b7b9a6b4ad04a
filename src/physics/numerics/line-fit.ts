/** The standard errors hold if the points' errors are independent, alike, and only in y. */
export interface LineFit {
  readonly slope: number;
  /** The line's value at x = 0. */
  readonly intercept: number;
  /** The standard deviation of the points about the line. */
  readonly scatter: number;
  readonly slopeError: number;
  /** The standard error of the line's value at `x`. */
  errorAt(x: number): number;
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
  const squaredResiduals = sum((i) => (ys[i] - meanY - slope * (xs[i] - meanX)) ** 2);
  const scatter = Math.sqrt(squaredResiduals / (count - 2));
  return {
    slope,
    intercept: meanY - slope * meanX,
    scatter,
    slopeError: scatter / Math.sqrt(spread),
    errorAt: (x) => scatter * Math.sqrt(1 / count + (x - meanX) ** 2 / spread),
  };
}
