/** Points joined by straight lines, with x rising. */
export interface Polyline {
  readonly xs: readonly number[];
  readonly ys: readonly number[];
}

/** The line's height at `x`, or Infinity beyond its ends. */
export function polylineAt({ xs, ys }: Polyline, x: number): number {
  let [low, high] = [0, xs.length - 1];
  if (!(x >= xs[low] && x <= xs[high])) return Infinity;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (xs[middle] <= x) low = middle;
    else high = middle;
  }
  if (x === xs[low]) return ys[low];
  return ys[low] + ((ys[high] - ys[low]) * (x - xs[low])) / (xs[high] - xs[low]);
}
