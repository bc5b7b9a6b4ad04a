import { findRoot } from './search.ts';

/** Legendre's polynomials Pₙ(x) and Pₙ₋₁(x). */
function legendre(n: number, x: number): [number, number] {
  let [value, before] = [1, 0];
  for (let j = 1; j <= n; j++)
    [value, before] = [((2 * j - 1) * x * value - (j - 1) * before) / j, value];
  return [value, before];
}

/** The Gauss–Legendre rule for an integral from 0 to 1, with its points in rising order. */
export function gaussPoints(count: number): { at: number; weight: number }[] {
  const bound = (i: number): number => -Math.cos((Math.PI * i) / (count + 0.5));
  return Array.from({ length: count }, (_, i) => {
    const x = findRoot((each) => legendre(count, each)[0], bound(i + 0.5), bound(i + 1));
    return { at: (1 + x) / 2, weight: (1 - x * x) / (count * legendre(count, x)[1]) ** 2 };
  });
}
