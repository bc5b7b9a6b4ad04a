/**
 * The points at which the nonlinear terms are worked out: evenly spaced round each of some rings. The
 * rings lie at the Gauss–Legendre points of r², so a weighted sum over them is a mean over the dish.
 */
import { gaussPoints } from '../numerics/quadrature.ts';
import { radialParts, type Basis } from './basis.ts';

export interface Rings {
  /** Each ring's share of the dish's area. */
  readonly weights: readonly number[];
  /** The points round each ring. */
  readonly points: number;
  /** For each wave, at each ring: its radial part, the derivative of that, and m/r times it. */
  readonly values: Float64Array;
  readonly outward: Float64Array;
  readonly round: Float64Array;
}

/** Enough for the product of three waves. The rings come in fours, to fill a SIMD vector. */
export function ringSizes({ reach, orders }: Basis): { columns: number; rows: number } {
  return {
    columns: 2 ** Math.ceil(Math.log2(3 * orders.at(-1)!)),
    rows: 4 * Math.ceil((0.62 * reach + 4) / 4),
  };
}

export function ringsFor(basis: Basis): Rings {
  const { columns, rows } = ringSizes(basis);
  const rule = gaussPoints(rows);
  const radii = rule.map(({ at }) => Math.sqrt(at));
  const { values, slopes } = radialParts(basis, radii);
  return {
    weights: rule.map(({ weight }) => weight),
    points: columns,
    values,
    outward: slopes,
    round: values.map(
      (value, at) => (value * basis.orders[Math.floor(at / rows)]) / radii[at % rows],
    ),
  };
}
