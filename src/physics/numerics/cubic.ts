/**
 * The Catmull–Rom weight of sample `tap` (0 to 3), at a fraction `t` of the way from sample 1 to
 * sample 2.
 */
function cubicWeight(tap: number, t: number): number {
  const distance = Math.abs(t + 1 - tap);
  return distance < 1
    ? (1.5 * distance - 2.5) * distance * distance + 1
    : ((-0.5 * distance + 2.5) * distance - 4) * distance + 2;
}

/** Interpolates a grid of `columns` columns at (x, y), in cells, at least two from its edge. */
export function sampleBicubic(values: Float32Array, columns: number, x: number, y: number): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const first = cubicWeight(0, x - column);
  const second = cubicWeight(1, x - column);
  const third = cubicWeight(2, x - column);
  const fourth = cubicWeight(3, x - column);
  let sum = 0;
  for (let tap = 0; tap < 4; tap++) {
    const i = (row + tap - 1) * columns + column;
    const across =
      first * values[i - 1] + second * values[i] + third * values[i + 1] + fourth * values[i + 2];
    sum += cubicWeight(tap, y - row) * across;
  }
  return sum;
}
