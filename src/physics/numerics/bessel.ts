import { findRoot } from './search.ts';

/**
 * J₀(x), J₁(x), … for x > 0, up to an order past `highest` and past x, by Miller's downward
 * recurrence.
 */
export function besselOrders(x: number, highest: number): Float64Array {
  const reach = Math.max(x, highest);
  const start = Math.ceil(reach + 9 * Math.cbrt(reach)) + 12;
  const orders = new Float64Array(start + 2);
  orders[start] = 1e-200;
  for (let m = start; m > 0; m--) {
    orders[m - 1] = ((2 * m) / x) * orders[m] - orders[m + 1];
    // Only ratios matter until the end, so shrink the whole series before it overflows.
    if (Math.abs(orders[m - 1]) > 1e200) {
      for (let n = m - 1; n <= start; n++) orders[n] *= 1e-200;
    }
  }
  // J₀ + 2(J₂ + J₄ + …) = 1.
  let sum = orders[0];
  for (let m = 2; m <= start; m += 2) sum += 2 * orders[m];
  for (let m = 0; m <= start; m++) orders[m] /= sum;
  return orders;
}

function slopeOf(orders: Float64Array, m: number): number {
  return m === 0 ? -orders[1] : (orders[m - 1] - orders[m + 1]) / 2;
}

/** Jₘ(x) and Jₘ′(x), for x ≥ 0. */
export function bessel(m: number, x: number): { value: number; slope: number } {
  const orders = besselOrders(Math.max(x, 1e-12), m);
  return { value: orders[m], slope: slopeOf(orders, m) };
}

/** The lowest zero of any Jₘ′ is 1.84. */
const BELOW_FIRST_ZERO = 1.5;

/**
 * Every zero of every Jₘ′ from `from` to `to`. The zeros of one order lie more than π apart, so
 * the span must be shorter than that.
 */
export function besselSlopeZeros(from: number, to: number): { m: number; root: number }[] {
  const start = Math.max(from, BELOW_FIRST_ZERO);
  if (to <= start) return [];
  const [before, after] = [besselOrders(start, to), besselOrders(to, to)];
  const zeros = [];
  // Jₘ′ has no zero below m.
  for (let m = 0; m < to; m++) {
    if (slopeOf(before, m) > 0 !== slopeOf(after, m) > 0) {
      zeros.push({ m, root: findRoot((x) => bessel(m, x).slope, start, to) });
    }
  }
  return zeros;
}
