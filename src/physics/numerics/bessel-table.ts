import { besselOrders } from './bessel.ts';
import { lagrangeWeights, weighted } from './lagrange.ts';

/** Samples in each unit of x. They give Jₘ(x) to 4 × 10⁻⁷. */
const SAMPLES = 16;

/** Tabulates Jₘ(x), for whole m from −1 to `limit` and x from 0 to `limit`, which is a whole number. */
export function besselTable(limit: number): (m: number, x: number) => number {
  const last = SAMPLES * limit;
  const rows = Array.from({ length: limit + 1 }, () => new Float64Array(last + 1));
  rows[0][0] = 1;
  for (let sample = 1; sample <= last; sample++) {
    const orders = besselOrders(sample / SAMPLES, limit);
    for (let m = 0; m <= limit; m++) rows[m][sample] = orders[m];
  }
  const weights = new Float64Array(4);
  return (m, x) => {
    const first = lagrangeWeights(weights, SAMPLES * x, last);
    return m < 0 ? -weighted(weights, rows[1], first) : weighted(weights, rows[m], first);
  };
}
