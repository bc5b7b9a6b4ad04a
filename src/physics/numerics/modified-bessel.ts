/** Ratios of the modified Bessel functions Iₘ(x), for x from 0 to 700. */

/** Iₘ(x) ÷ the first term of its power series, (x/2)ᵐ/m!. */
function series(m: number, x: number): number {
  let sum = 1;
  for (let j = 1, term = 1; term > 1e-17 * sum; j++) sum += term *= (x * x) / (4 * j * (m + j));
  return sum;
}

/** Iₘ(share × x) ÷ Iₘ(x). */
export function modifiedBesselRatio(m: number, x: number, share: number): number {
  return (share ** m * series(m, share * x)) / series(m, x);
}

/** Iₘ′(x) ÷ Iₘ(x). */
export function modifiedBesselGrowth(m: number, x: number): number {
  return m / x + (x * series(m + 1, x)) / (2 * (m + 1) * series(m, x));
}
