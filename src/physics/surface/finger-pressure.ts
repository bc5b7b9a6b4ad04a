import { FINGER_REACH } from '../liquid/fingers.ts';
import { massOf, type Grid } from './grid.ts';
import type { Coefficients } from './rules.ts';

/**
 * Adds to `head` the pressure of the finger at `floats[at]` in a schedule, over the rows from
 * `fromRow` to `toRow`. A cell's index in `head` is its number plus `shift`.
 */
export function addFinger(
  grid: Grid,
  { pressure, fingerFalloff }: Pick<Coefficients, 'pressure' | 'fingerFalloff'>,
  floats: Float32Array,
  at: number,
  head: Float64Array,
  shift: number,
  fromRow: number,
  toRow: number,
): void {
  const { columns } = grid;
  const x = floats[at];
  const y = floats[at + 1];
  const peak = pressure * floats[at + 2];
  const reach = Math.sqrt(FINGER_REACH / fingerFalloff);
  const lastRow = Math.min(toRow, y + reach);
  const lastColumn = Math.min(columns - 1, x + reach);
  for (let row = Math.max(fromRow, Math.ceil(y - reach)); row <= lastRow; row++) {
    for (let column = Math.max(0, Math.ceil(x - reach)); column <= lastColumn; column++) {
      const cell = row * columns + column;
      if (massOf(grid, cell) === 0) continue;
      head[cell + shift] += peak * Math.exp(-fingerFalloff * ((column - x) ** 2 + (row - y) ** 2));
    }
  }
}
