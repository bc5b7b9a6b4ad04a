import type { Polyline } from './polyline.ts';

/** The most that a traced line may stray from its curve, as a share of the curve's height. */
const TOLERANCE = 0.004;

/**
 * Follows a positive curve wherever it is finite, from the first of the rising `seeds` to the last.
 * It finds only the pieces that hold a seed, and halves no step shorter than `finest`.
 */
export function traceCurve(
  curve: (x: number) => number,
  seeds: readonly number[],
  finest: number,
): Polyline[] {
  const pieces: { xs: number[]; ys: number[] }[] = [];
  let broken = true;
  const add = (x: number, y: number): void => {
    if (y < Infinity) {
      if (broken) pieces.push({ xs: [], ys: [] });
      pieces[pieces.length - 1].xs.push(x);
      pieces[pieces.length - 1].ys.push(y);
    }
    broken = y === Infinity;
  };
  const fill = (from: number, atFrom: number, to: number, atTo: number): void => {
    if (to - from < finest || Math.min(atFrom, atTo) === Infinity) return;
    const middle = (from + to) / 2;
    const value = curve(middle);
    // The error at the middle is four times that which remains once the middle is added.
    const straight = Math.abs((atFrom + atTo) / (2 * value) - 1) < 2 * TOLERANCE;
    if (!straight) fill(from, atFrom, middle, value);
    add(middle, value);
    if (!straight) fill(middle, value, to, atTo);
  };

  const values = seeds.map((seed) => curve(seed));
  seeds.forEach((seed, i) => {
    if (i > 0) fill(seeds[i - 1], values[i - 1], seed, values[i]);
    add(seed, values[i]);
  });
  return pieces.filter(({ xs }) => xs.length > 1);
}
