/**
 * The dish's cells and its wall.
 *
 * The Laplacian L, in cell units, sums over a cell's eight links: (Lη)ᵢ = Σⱼ wᵢⱼ(ηⱼ − ηᵢ)/mᵢ. A link
 * fades out as its midpoint crosses the wall, and a cell's mass mᵢ is the share of its links that
 * remains. That makes a smooth wall of any shape, which no liquid crosses.
 */
import { clamp } from '../numerics/scalar.ts';
import type { Mode } from '../faraday/modes.ts';
import { ASPECT, distanceInside, mirrorInside, type Outline } from '../faraday/shapes.ts';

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
/** Cells round the dish. One more than is mirrored, so that no stencil needs a bounds check. */
export const MARGIN = MIRRORED_CELLS + 1;
const MOST_COLUMNS = 1024;

export interface GridSize extends Outline {
  /** Cells across the dish. Even, so that there is a cell at the centre. */
  readonly cellsAcross: number;
}

/** Cells are stored row by row from the bottom left. */
export interface Grid extends GridSize {
  readonly columns: number;
  readonly rows: number;
  /** mm */
  readonly spacing: number;
  /** mm from each cell's centre to the wall, positive inside. */
  readonly distance: Float32Array;
  /** For each cell, INTERIOR, OUTSIDE or the number of its record in `wall`. */
  readonly record: Int32Array;
  readonly wall: Float32Array<ArrayBuffer>;
}

/**
 * The spacing divides the width exactly. A square's wall then runs through cell centres, where the
 * links mirror the surface perfectly, and small changes of wavelength keep the same grid.
 */
export function gridSizeFor(
  { shape, width }: Outline,
  wavelength: number,
  cellsPerWavelength: number,
): GridSize {
  const widest = Math.min(wavelength / cellsPerWavelength, Math.max(width / 92, 1));
  const halfAcross = Math.ceil(width / widest / 2 - 1e-9);
  return { shape, width, cellsAcross: 2 * Math.min(halfAcross, MOST_COLUMNS / 2 - MARGIN - 1) };
}

export function sameSize(a: GridSize, b: GridSize): boolean {
  return a.shape === b.shape && a.width === b.width && a.cellsAcross === b.cellsAcross;
}

/** wᵢⱼ for the cell at (x, y) mm. */
function linkWeights(outline: Outline, spacing: number, x: number, y: number): number[] {
  return LINKS.map(([right, up], link) => {
    const inside = distanceInside(outline, x + (right * spacing) / 2, y + (up * spacing) / 2);
    const whole = link < 4 ? STRAIGHT_WEIGHT : DIAGONAL_WEIGHT;
    // Rounding error must not leave a cell attached by a link of next to no weight.
    const share = clamp(0.5 + inside / spacing, 0, 1);
    return share < 1e-6 ? 0 : whole * share;
  });
}

export function buildGrid(size: GridSize): Grid {
  const spacing = size.width / size.cellsAcross;
  const centreColumn = size.cellsAcross / 2 + MARGIN;
  const centreRow = Math.ceil((ASPECT[size.shape] * size.cellsAcross) / 2) + MARGIN;
  const [columns, rows] = [2 * centreColumn + 1, 2 * centreRow + 1];
  const distance = new Float32Array(columns * rows);
  const record = new Int32Array(columns * rows).fill(OUTSIDE);
  const wall: number[] = [];

  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const cell = row * columns + column;
      const x = (column - centreColumn) * spacing;
      const y = (row - centreRow) * spacing;
      const inside = distanceInside(size, x, y) / spacing;
      distance[cell] = Math.abs(inside) < 1e-9 ? 0 : inside * spacing;
      if (inside >= 0.5 + Math.SQRT1_2) {
        record[cell] = INTERIOR;
      } else if (inside > -MIRRORED_CELLS - 0.5) {
        const weights = linkWeights(size, spacing, x, y);
        const mass = weights.reduce((sum, weight) => sum + weight) / TOTAL_WEIGHT;
        const [sourceX, sourceY] = inside > -0.5 ? [x, y] : mirrorInside(size, x, y);
        record[cell] = wall.length / WALL_RECORD.length;
        wall.push(...weights.map((weight) => (mass > 0 ? weight / mass : 0)), mass);
        wall.push(centreColumn + sourceX / spacing, centreRow + sourceY / spacing, distance[cell]);
      }
    }
  }
  return { ...size, columns, rows, spacing, distance, record, wall: Float32Array.from(wall) };
}

/** mᵢ: 1 in the open, 0 outside, and between them at the wall. */
export function massOf({ record, wall }: Grid, cell: number): number {
  if (record[cell] < 0) return record[cell] === INTERIOR ? 1 : 0;
  return wall[record[cell] * WALL_RECORD.length + WALL_RECORD.mass];
}

/** Calls `visit` for every cell that holds liquid, with its centre in mm and its mass. */
export function forEachWetCell(
  grid: Grid,
  visit: (cell: number, x: number, y: number, mass: number) => void,
): void {
  const { columns, rows, spacing } = grid;
  for (let row = 0, cell = 0; row < rows; row++) {
    const y = (row - (rows - 1) / 2) * spacing;
    for (let column = 0; column < columns; column++, cell++) {
      const mass = massOf(grid, cell);
      if (mass > 0) visit(cell, (column - (columns - 1) / 2) * spacing, y, mass);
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

/** Fitted to the eigenvalues of grids, which they give to about 4 × 10⁻⁴. A square's wall is exact. */
const WALL_ERRORS = { round: [1, 0.17], square: [0, 0], hexagon: [0, 0.25], stadium: [2, 0.24] };

/** The eigenvalue of −L for a mode. A wall that cuts through the cells lowers it a little. */
export function modeEigenvalue(
  { shape, width }: Outline,
  spacing: number,
  { wavenumber, m, n }: Mode,
): number {
  const [byCurve, byWave] = WALL_ERRORS[shape];
  const [k, cell] = [wavenumber * spacing, spacing / width];
  const error = cell * (byCurve * cell + byWave * k ** 2);
  return (1 - error) * planeWaveEigenvalue(k, shape === 'square' ? Math.atan2(n, m) : undefined);
}
