/** The grid of a dish: its size, its effect on a mode, and how waves pass from one grid to the next. */
import type { Surface } from '../liquid/surface.ts';
import { sampleBicubic } from '../numerics/cubic.ts';
import {
  buildGrid,
  forEachWetCell,
  MARGIN,
  MAX_COLUMNS,
  planeWaveEigenvalue,
  type Grid,
} from '../surface/grid.ts';
import { extendPastWall, flatSurface, removeMeanLevel } from '../surface/surface.ts';
import { mirrorInside } from '../surface/wall.ts';
import type { Mode } from './modes.ts';
import { wallOf, type Outline } from './shapes.ts';

export type GridSize = Outline & Pick<Grid, 'cellsAcross'>;
export type DishGrid = Grid & Outline;

export function dishGrid(size: GridSize): DishGrid {
  return { shape: size.shape, ...buildGrid(wallOf(size), size.cellsAcross) };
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
  return { shape, width, cellsAcross: 2 * Math.min(halfAcross, MAX_COLUMNS / 2 - MARGIN - 1) };
}

export function sameSize(a: GridSize, b: GridSize): boolean {
  return a.shape === b.shape && a.width === b.width && a.cellsAcross === b.cellsAcross;
}

/**
 * Carries the waves over to another grid. They stretch with the dish's width, and are mirrored
 * into any part of the new shape that the old one lacked.
 */
export function resample(surface: Surface, from: DishGrid, to: Grid): Surface {
  const stretch = from.width / to.width;
  const wall = wallOf(from);
  const result = flatSurface(to);
  const extended = flatSurface(from);
  extendPastWall(from, surface.height, extended.height);
  extendPastWall(from, surface.velocity, extended.velocity);
  forEachWetCell(to, (cell, newX, newY) => {
    const [x, y] = mirrorInside(wall, newX * stretch, newY * stretch);
    const column = x / from.spacing + (from.columns - 1) / 2;
    const row = y / from.spacing + (from.rows - 1) / 2;
    result.height[cell] = sampleBicubic(extended.height, from.columns, column, row);
    result.velocity[cell] = sampleBicubic(extended.velocity, from.columns, column, row);
  });
  return removeMeanLevel(to, result);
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
