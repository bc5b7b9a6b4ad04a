/** The wall round a liquid, as a signed distance: exact at any point, or sampled at a grid's cells. */
import type { Cells } from '../liquid/fingers.ts';
import { clamp } from '../numerics/scalar.ts';

/** Any wall that is centred on the origin. It may be concave, and have barriers and islands. */
export interface Wall {
  /** mm along x of the rectangle that holds all the liquid, and its height ÷ its width. */
  readonly width: number;
  readonly aspect: number;
  /**
   * mm from (x, y) to the wall: positive in the liquid, and negative elsewhere. It may fall short of
   * the true distance, but must not change by more than 1 mm for each mm moved.
   */
  readonly distanceAt: (x: number, y: number) => number;
}

/** A wall, sampled. It is plain data, so that it can go to a worker or a GPU. */
export interface DistanceField extends Cells {
  /** An even number of `columns` that were added on the right of a grid centred on the origin. */
  readonly extraColumns?: number;
  /** mm from each cell's centre to the wall, positive in the liquid. */
  readonly distance: Float32Array;
}

/** The column at x = 0. A tank is square without its extra columns, so this is also its row at y = 0. */
export function originColumn({
  columns,
  extraColumns = 0,
}: Pick<DistanceField, 'columns' | 'extraColumns'>): number {
  return (columns - extraColumns - 1) / 2;
}

/** mm from (x, y) to the wall, interpolated. `distanceInside` in the shaders does the same where there are no extra columns. */
export function sampleDistance(field: DistanceField, x: number, y: number): number {
  const { columns, rows, spacing, distance } = field;
  const across = x / spacing + originColumn(field);
  const up = y / spacing + (rows - 1) / 2;
  const column = clamp(across, 0, columns - 1.001);
  const row = clamp(up, 0, rows - 1.001);
  const cell = Math.floor(row) * columns + Math.floor(column);
  const right = column - Math.floor(column);
  const below = distance[cell] + right * (distance[cell + 1] - distance[cell]);
  const above =
    distance[cell + columns] + right * (distance[cell + columns + 1] - distance[cell + columns]);
  // Past the grid's edge, the wall is further away by the distance to that edge.
  const beyond = spacing * Math.sqrt((across - column) ** 2 + (up - row) ** 2);
  return below + (row - Math.floor(row)) * (above - below) - beyond;
}

/**
 * The unit vector along which the distance grows fastest. The differences are one-sided, so that a
 * point on a corner's bisector picks one wall.
 */
export function inwardAt({ width, distanceAt }: Wall, x: number, y: number): [number, number] {
  const nudge = 1e-6 * width;
  const from = distanceAt(x + 3 * nudge, y);
  return [
    (distanceAt(x + 4 * nudge, y) - from) / nudge,
    (distanceAt(x + 3 * nudge, y + nudge) - from) / nudge,
  ];
}

/** The point itself if it is in the liquid, and otherwise its mirror image in the wall. */
export function mirrorInside(wall: Wall, x: number, y: number): [number, number] {
  // Beyond a corner it takes a bounce off each wall in turn.
  for (let bounce = 0; bounce < 4; bounce++) {
    const distance = wall.distanceAt(x, y);
    if (distance >= 0) break;
    const [inwardX, inwardY] = inwardAt(wall, x, y);
    x -= 2 * distance * inwardX;
    y -= 2 * distance * inwardY;
  }
  return [x, y];
}
