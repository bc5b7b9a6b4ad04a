/**
 * The cells of a liquid that has a wall.
 *
 * The Laplacian L, in cell units, sums over a cell's eight links: (Lη)ᵢ = Σⱼ wᵢⱼ(ηⱼ − ηᵢ)/mᵢ. A link
 * fades out as its midpoint crosses the wall, and a cell's mass mᵢ is the share of its links that
 * remains. That makes a smooth wall of any shape, which no liquid crosses. A barrier lets no
 * wave through if it is at least 1 + √2 cells thick, or two where it runs along a row or a column.
 */
import { clamp } from '../numerics/scalar.ts';
import { mirrorInside, originColumn, type DistanceField, type Wall } from './wall.ts';

export const STRAIGHT_WEIGHT = 4 / 6;
export const DIAGONAL_WEIGHT = 1 / 6;
export const TOTAL_WEIGHT = 4 * (STRAIGHT_WEIGHT + DIAGONAL_WEIGHT);

/** The links, straight ones first, in the order that wall records and the shaders use. */
export const LINKS: readonly (readonly [number, number])[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

/** `Grid.record` of a cell whose links are all whole. */
export const INTERIOR = -1;
/** `Grid.record` of a cell too far outside to matter. */
export const OUTSIDE = -2;

/** A wall record is three vec4: wᵢⱼ/mᵢ for the eight links, then these. */
export const WALL_RECORD = {
  length: 12,
  mass: 8,
  /** Where the picture takes this cell's height from, in cells: itself, or its mirror image. */
  sourceX: 9,
  sourceY: 10,
  /** As in `Grid.distance`. */
  distance: 11,
} as const;

/** Cells past the wall that get a mirrored height, for the picture's stencils to read. */
const MIRRORED_CELLS = 4;
/** Cells round the liquid. One more than is mirrored, so that no stencil needs a bounds check. */
export const MARGIN = MIRRORED_CELLS + 1;
/** The widest grid that the solvers allow for. */
export const MAX_COLUMNS = 1024;

/** Cells are stored row by row from the bottom left. */
export interface Grid extends DistanceField {
  /** The liquid's width in mm. `cellsAcross` cell spacings fill it, an even number, so one cell is at the centre. */
  readonly width: number;
  readonly cellsAcross: number;
  /** mm from the centre to the furthest cell in the liquid. */
  readonly radius: number;
  /** For each cell, INTERIOR, OUTSIDE or the number of its record in `wall`. */
  readonly record: Int32Array;
  readonly wall: Float32Array<ArrayBuffer>;
}

/** wᵢⱼ for the cell at (x, y) mm, from the exact distance at each link's midpoint. */
function linkWeights(wall: Wall, spacing: number, x: number, y: number): number[] {
  return LINKS.map(([right, up], link) => {
    const inside = wall.distanceAt(x + (right * spacing) / 2, y + (up * spacing) / 2);
    const whole = link < 4 ? STRAIGHT_WEIGHT : DIAGONAL_WEIGHT;
    // Rounding error must not leave a cell attached by a link of next to no weight.
    const share = clamp(0.5 + inside / spacing, 0, 1);
    return share < 1e-6 ? 0 : whole * share;
  });
}

/** With `extraColumns`, the liquid may reach that many cells further to the right than the wall's `width`. */
export function buildGrid(wall: Wall, cellsAcross: number, extraColumns: number = 0): Grid {
  const { width, aspect, distanceAt } = wall;
  const spacing = width / cellsAcross;
  const centreColumn = cellsAcross / 2 + MARGIN;
  const centreRow = Math.ceil((aspect * cellsAcross) / 2) + MARGIN;
  const [columns, rows] = [2 * centreColumn + 1 + extraColumns, 2 * centreRow + 1];
  const distance = new Float32Array(columns * rows);
  const record = new Int32Array(columns * rows).fill(OUTSIDE);
  const records: number[] = [];
  let squaredRadius = 0;

  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const cell = row * columns + column;
      const x = (column - centreColumn) * spacing;
      const y = (row - centreRow) * spacing;
      const inside = distanceAt(x, y) / spacing;
      distance[cell] = Math.abs(inside) < 1e-9 ? 0 : inside * spacing;
      if (distance[cell] >= 0) squaredRadius = Math.max(squaredRadius, x * x + y * y);
      if (inside >= 0.5 + Math.SQRT1_2) {
        record[cell] = INTERIOR;
      } else if (inside > -MIRRORED_CELLS - 0.5) {
        const weights = linkWeights(wall, spacing, x, y);
        const mass = weights.reduce((sum, weight) => sum + weight) / TOTAL_WEIGHT;
        const [sourceX, sourceY] = inside > -0.5 ? [x, y] : mirrorInside(wall, x, y);
        record[cell] = records.length / WALL_RECORD.length;
        records.push(...weights.map((weight) => (mass > 0 ? weight / mass : 0)), mass);
        // In a narrow channel the bounces may end off the grid.
        records.push(clamp(centreColumn + sourceX / spacing, 0, columns - 2));
        records.push(clamp(centreRow + sourceY / spacing, 0, rows - 2), distance[cell]);
      }
    }
  }
  const size = { width, cellsAcross, radius: Math.sqrt(squaredRadius), columns, rows, spacing };
  return { ...size, extraColumns, distance, record, wall: Float32Array.from(records) };
}

/** mᵢ: 1 in the open, 0 outside, and between them at the wall. */
export function massOf({ record, wall }: Grid, cell: number): number {
  if (record[cell] < 0) return record[cell] === INTERIOR ? 1 : 0;
  return wall[record[cell] * WALL_RECORD.length + WALL_RECORD.mass];
}

/** Neighbouring cells of one row, by their numbers: from `start` up to, but not including, `end`. */
export interface Span {
  readonly start: number;
  end: number;
}

/** The spans of a row's cells that pass a test, from left to right. */
export function spansIn({ columns }: Grid, row: number, test: (cell: number) => boolean): Span[] {
  const spans: Span[] = [];
  for (let cell = row * columns; cell < (row + 1) * columns; cell++) {
    if (!test(cell)) continue;
    const last = spans.at(-1);
    if (last?.end === cell) last.end++;
    else spans.push({ start: cell, end: cell + 1 });
  }
  return spans;
}

/** Calls `visit` for every cell that holds liquid, with its centre in mm and its mass. */
export function forEachWetCell(
  grid: Grid,
  visit: (cell: number, x: number, y: number, mass: number) => void,
): void {
  const { columns, rows, spacing } = grid;
  const origin = originColumn(grid);
  for (let row = 0, cell = 0; row < rows; row++) {
    const y = (row - (rows - 1) / 2) * spacing;
    for (let column = 0; column < columns; column++, cell++) {
      const mass = massOf(grid, cell);
      if (mass > 0) visit(cell, (column - origin) * spacing, y, mass);
    }
  }
}

/** x(k): the eigenvalue of −L for a plane wave of `k` radians a cell. With no `angle`, it is the mean over all. */
export function planeWaveEigenvalue(k: number, angle?: number): number {
  if (angle === undefined) {
    // The direction enters as cos 4θ and its multiples, so four angles in 45° average it out.
    return [1, 3, 5, 7].reduce((sum, i) => sum + planeWaveEigenvalue(k, (i * Math.PI) / 32) / 4, 0);
  }
  const across = 4 * Math.sin((k * Math.cos(angle)) / 2) ** 2;
  const up = 4 * Math.sin((k * Math.sin(angle)) / 2) ** 2;
  return across + up - DIAGONAL_WEIGHT * across * up;
}
