/** Where a tank's plates lie. */
import type { TravellingWave } from '../liquid/travelling-wave.ts';
import { clamp } from '../numerics/scalar.ts';
import { originColumn } from '../surface/wall.ts';
import { crossingsAt, isInside } from './geometry.ts';
import type { TankGrid } from './grid.ts';
import { hiddenCells } from './measures.ts';
import type { Point } from './objects.ts';
import { FAR } from './shapes.ts';

/** Each row of cells is cut along this many lines. */
const CUTS = 4;
/** Cells: a plate that is narrower than this at its right end has only a corner there. */
const NARROWEST_END = 5;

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

/** A plate that reaches the right edge of the square goes on through any extra water, as it would through the beach. */
export function continuedOutline(grid: TankGrid, outline: readonly Point[]): readonly Point[] {
  const { extraColumns, shownWidth, spacing } = grid;
  const end = Math.max(...outline.map(([x]) => x));
  if (extraColumns === 0 || end < shownWidth / 2 - spacing) return outline;
  const cut = end - spacing;
  const levels: number[] = [];
  const continued = outline.flatMap(([x1, y1], i): Point[] => {
    const [x0, y0] = outline.at(i - 1)!;
    const kept: Point[] = x1 > cut ? [] : [[x1, y1]];
    if (x0 > cut === x1 > cut) return kept;
    const y = y0 + ((y1 - y0) * (cut - x0)) / (x1 - x0);
    levels.push(y);
    return [...(x1 > cut ? [cut, FAR] : [FAR, cut]).map((x): Point => [x, y]), ...kept];
  });
  return Math.max(...levels) - Math.min(...levels) < NARROWEST_END * spacing ? outline : continued;
}

/**
 * The first and the last cells along an axis that have a share of their own. Where a plate ends at the edge
 * of the water on show, or in the beach, the cells further out repeat them.
 */
function ownCells(grid: TankGrid, corners: readonly Point[], axis: number): [number, number] {
  const values = corners.map((corner) => corner[axis]);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const last = [grid.columns, grid.rows][axis] - 1;
  const edge = hiddenCells(grid) + 1;
  return [
    low <= edge ? clamp(Math.ceil(low + 0.5), 0, edge + 2) : 0,
    high >= last - edge ? clamp(Math.floor(high - 0.5), last - edge - 2, last) : last,
  ];
}

/** Writes the share of every cell that a plate covers, from 0 to 1. */
export function writeCoverage(
  grid: TankGrid,
  outline: readonly Point[],
  shares: Float32Array,
): void {
  const { columns, rows, spacing } = grid;
  const centre = originColumn(grid);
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
