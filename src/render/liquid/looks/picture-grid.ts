import type { Cells } from '../../../physics/liquid/fingers.ts';
import type { Grid } from '../../../physics/surface/grid.ts';
import { sampleDistance } from '../../../physics/surface/wall.ts';

/** The cells that a picture is drawn from: a `Grid`, or a piece of a surface that has no wall. */
export interface PictureGrid extends Cells {
  /** mm across the liquid. With no wall, that is also the width of the picture. */
  readonly width: number;
  /** mm across the picture, if it shows only a square in the middle of the liquid, and no rim. */
  readonly shownWidth?: number;
  /** Columns of liquid on the right of that square, which a wide picture shows too. They are at most as wide as it. */
  readonly extraColumns?: number;
}

/** The width ÷ the height of the widest picture that the grid can fill. */
export function greatestAspect({ shownWidth, extraColumns, spacing }: PictureGrid): number {
  return shownWidth && extraColumns ? 1 + extraColumns / Math.round(shownWidth / spacing) : 1;
}

/** mm: the distance to the wall, where there is none. A half float can hold it. */
export const NO_WALL = 60_000;

export function hasWall(grid: PictureGrid): grid is Grid {
  return 'wall' in grid;
}

/** mm from (x, y) to the wall, positive in the liquid. */
export function distanceToWall(grid: PictureGrid, x: number, y: number): number {
  return hasWall(grid) ? sampleDistance(grid, x, y) : NO_WALL;
}

/** The same for a wall that the picture shows. A ripple tank's barriers are drawn over its picture, and cast no shadow. */
export function distanceToRim(grid: PictureGrid, x: number, y: number): number {
  return grid.shownWidth ? NO_WALL : distanceToWall(grid, x, y);
}
