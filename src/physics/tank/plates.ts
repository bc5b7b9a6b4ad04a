/** Where a tank's plates lie. */
import type { TravellingWave } from '../liquid/travelling-wave.ts';
import { clamp } from '../numerics/scalar.ts';
import { crossingsAt, isInside } from './geometry.ts';
import type { TankGrid } from './grid.ts';
import type { Point } from './objects.ts';

/** Each row of cells is cut along this many lines. */
const CUTS = 4;

/** A plate, and the waves that the sources make over it. */
export interface PlateWaves {
  /** mm of liquid over it. */
  readonly depth: number;
  readonly outline: readonly Point[];
  readonly wave: TravellingWave;
}

/** The plate that decides the depth at a point. A later plate covers an earlier one. */
export function plateAt(plates: readonly PlateWaves[], point: Point): PlateWaves | undefined {
  return plates.findLast(({ outline }) => isInside(outline, point));
}

/**
 * The first and the last cells along an axis that have a share of their own. Where a plate ends at the edge
 * of the square on show, or in the beach, the cells further out repeat them.
 */
function ownCells(grid: TankGrid, corners: readonly Point[], axis: number): [number, number] {
  const values = corners.map((corner) => corner[axis]);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const last = grid.columns - 1;
  const edge = grid.shownCells / 2 - 1;
  return [
    low <= last / 2 - edge ? clamp(Math.ceil(low + 0.5), 0, last / 2 - edge + 2) : 0,
    high >= last / 2 + edge ? clamp(Math.floor(high - 0.5), last / 2 + edge - 2, last) : last,
  ];
}

/** Writes the share of every cell that a plate covers, from 0 to 1. */
export function writeCoverage(
  grid: TankGrid,
  outline: readonly Point[],
  shares: Float32Array,
): void {
  const { columns, rows, spacing } = grid;
  const centre = (columns - 1) / 2;
  const corners = outline.map(([x, y]): Point => [x / spacing + centre, y / spacing + centre]);
  const [[left, right], [bottom, top]] = [0, 1].map((axis) => ownCells(grid, corners, axis));
  shares.fill(0);
  for (let row = 0; row < rows; row++) {
    const line = shares.subarray(row * columns, (row + 1) * columns);
    for (let cut = 0; cut < CUTS; cut++) {
      const crossings = crossingsAt(corners, clamp(row, bottom, top) + (cut + 0.5) / CUTS - 0.5);
      for (let i = 0; i < crossings.length; i += 2) {
        const [from, to] = [crossings[i], crossings[i + 1]];
        const end = Math.min(right, Math.round(to));
        for (let column = Math.max(left, Math.round(from)); column <= end; column++)
          line[column] += (Math.min(to, column + 0.5) - Math.max(from, column - 0.5)) / CUTS;
      }
    }
    line.fill(line[left], 0, left).fill(line[right], right);
  }
}
