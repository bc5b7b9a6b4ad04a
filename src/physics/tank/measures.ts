/** What is measured from a tank's surface. Only the square on show counts. */
import type { Field } from '../numerics/field.ts';
import { MARGIN } from '../surface/grid.ts';
import type { TankGrid } from './grid.ts';

/** The cells on each side of the grid that are never shown. */
export function hiddenCells({ beachCells }: TankGrid): number {
  return beachCells + MARGIN;
}

/** The heights in mm, with NaN in the barriers. */
export function shownField(grid: TankGrid, height: Float32Array): Field {
  const [size, hidden] = [grid.shownCells + 1, hiddenCells(grid)];
  const values = new Float32Array(size * size);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const cell = (row + hidden) * grid.columns + column + hidden;
      values[row * size + column] = grid.distance[cell] < 0 ? NaN : height[cell];
    }
  }
  return { width: size, height: size, spacing: grid.spacing, values };
}

/** mm, over the liquid. */
export function shownRms(grid: TankGrid, height: Float32Array): number {
  let [sum, count] = [0, 0];
  for (const value of shownField(grid, height).values) {
    if (Number.isNaN(value)) continue;
    sum += value ** 2;
    count++;
  }
  return Math.sqrt(sum / Math.max(1, count));
}
