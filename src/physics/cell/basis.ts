/**
 * The waves that the cell's surface is expanded in. Lengths are in units of the dish's radius R.
 *
 * A wave is ψ = A Jₘ(kr) exp(imθ), with Jₘ′(k) = 0. A makes its mean square 1, and its radial part
 * positive on the rim, where it is b = (1 − m²/k²)^−½. The flat wave is left out, which conserves the
 * volume. The surface is real, so the order −m is the mirror of m, and is never stored.
 */
import { besselTable } from '../numerics/bessel-table.ts';
import { besselSlopeZeros } from '../numerics/bessel.ts';

/** The zeros of one Jₘ′ lie further apart than this. */
const SEARCH_SPAN = 3;

/** For each wave of a basis, a real and an imaginary part side by side. */
export type Amplitudes = Float64Array;

/** The waves are sorted by m, and then by k. */
export interface Basis {
  /** Every wave with k below this whole number is kept. */
  readonly reach: number;
  /** Each wave's m and k. */
  readonly orders: Int32Array;
  readonly wavenumbers: Float64Array;
  /** The first wave of each order, and last the number of waves. */
  readonly firsts: Int32Array;
}

export function basisFor(reach: number): Basis {
  const zeros = [];
  for (let from = 0; from < reach; from += SEARCH_SPAN)
    zeros.push(...besselSlopeZeros(from, Math.min(reach, from + SEARCH_SPAN)));
  zeros.sort((a, b) => a.m - b.m || a.root - b.root);
  const orders = Int32Array.from(zeros, ({ m }) => m);
  const firsts = Array.from({ length: orders.at(-1)! + 1 }, (_, m) => orders.indexOf(m));
  return {
    reach,
    orders,
    wavenumbers: Float64Array.from(zeros, ({ root }) => root),
    firsts: Int32Array.of(...firsts, orders.length),
  };
}

/** b */
export function rimValue({ orders, wavenumbers }: Basis, wave: number): number {
  return 1 / Math.sqrt(1 - (orders[wave] / wavenumbers[wave]) ** 2);
}

/** How many times a wave of this order counts in a sum: twice, if it has a mirror. */
export function copiesOf(order: number): number {
  return order === 0 ? 1 : 2;
}

/** Tables of the waves' radial parts and their derivatives. A wave's row has a value for each radius. */
export function radialParts(
  basis: Basis,
  radii: readonly number[],
): { values: Float64Array; slopes: Float64Array } {
  const bessel = besselTable(basis.reach);
  const [values, slopes] = [0, 1].map(() => new Float64Array(basis.orders.length * radii.length));
  basis.orders.forEach((m, wave) => {
    const k = basis.wavenumbers[wave];
    const scale = rimValue(basis, wave) / bessel(m, k);
    radii.forEach((r, i) => {
      const at = wave * radii.length + i;
      values[at] = scale * bessel(m, k * r);
      slopes[at] = (scale * k * (bessel(m - 1, k * r) - bessel(m + 1, k * r))) / 2;
    });
  });
  return { values, slopes };
}
