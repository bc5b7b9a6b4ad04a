/** A tank's cells: the square on show, any extra water on its right, any beach round them, and the barriers. */
import type { Surface } from '../liquid/surface.ts';
import { sampleBicubic } from '../numerics/cubic.ts';
import { clamp } from '../numerics/scalar.ts';
import { buildGrid, forEachWetCell, MARGIN, MAX_COLUMNS, type Grid } from '../surface/grid.ts';
import { extendPastWall, flatSurface } from '../surface/surface.ts';
import { originColumn } from '../surface/wall.ts';
import { barrierDistance, barrierPieces, thicknessOn, TIGHT_CELLS } from './barriers.ts';
import { BARRIER_THICKNESS, type Barrier } from './objects.ts';

/**
 * The cells to the shortest wavelength, and the widest cell in mm if there are barriers. Only `low` has to
 * thicken the barriers.
 */
const QUALITIES = {
  auto: { cells: 9, widest: BARRIER_THICKNESS / TIGHT_CELLS },
  low: { cells: 7, widest: 1.7 },
  medium: { cells: 9, widest: BARRIER_THICKNESS / TIGHT_CELLS },
  high: { cells: 12, widest: 1 },
};
/** With no barrier, a cell may be this many times as wide, and still be narrower than a finger. */
const WIDER_IF_OPEN = 1.6;
export type Quality = keyof typeof QUALITIES;
export const MIN_CELLS_PER_WAVELENGTH = QUALITIES.low.cells;

/** The beach is at least this many wavelengths wide, and this many mm, for the longer waves of a pulse. */
const BEACH = { wavelengths: 2, least: 30 };
/** Its cells come in multiples of this, so that a small change of wavelength keeps the same grid. */
const BEACH_STEP = 8;

export interface TankSize {
  /** mm across the square on show, and the even number of cells that fill it. */
  readonly shownWidth: number;
  readonly shownCells: number;
  /** On each side. There are none if the edges reflect. */
  readonly beachCells: number;
  /** Of extra water, between the square and the beach on its right. */
  readonly extraColumns: number;
}

export type TankGrid = Grid & TankSize;

/** `longest` is the wavelength that the beach must absorb, or 0 for no beach. Lengths are in mm. */
export function tankSizeFor(
  shownWidth: number,
  quality: Quality,
  shortest: number,
  longest: number,
  hasBarriers: boolean,
): TankSize {
  const beach = longest > 0 ? Math.max(BEACH.wavelengths * longest, BEACH.least) : 0;
  const mostCells = MAX_COLUMNS - 2 * (MARGIN + BEACH_STEP + 2);
  const { cells } = QUALITIES[quality];
  const widest = QUALITIES[quality].widest * (hasBarriers ? 1 : WIDER_IF_OPEN);
  const wanted = Math.max(Math.min(shortest / cells, widest), (shownWidth + 2 * beach) / mostCells);
  const shownCells = 2 * Math.ceil(shownWidth / wanted / 2);
  const beachCells = BEACH_STEP * Math.ceil((beach * shownCells) / shownWidth / BEACH_STEP);
  return { shownWidth, shownCells, beachCells, extraColumns: 0 };
}

/** Adds a second square of water, or as much of one as the widest grid has room for. */
export function withExtraWater(size: TankSize): TankSize {
  const room = MAX_COLUMNS - 2 - size.shownCells - 2 * (size.beachCells + MARGIN);
  return { ...size, extraColumns: clamp(room, 0, size.shownCells) };
}

/** mm from the centre of the square to the right edge of the water that can be shown. */
export function rightEdgeOf({ shownWidth, shownCells, extraColumns }: TankSize): number {
  return shownWidth * (0.5 + extraColumns / shownCells);
}

export function tankGrid(size: TankSize, barriers: readonly Barrier[]): TankGrid {
  const spacing = size.shownWidth / size.shownCells;
  const cellsAcross = size.shownCells + 2 * size.beachCells;
  const width = spacing * cellsAcross;
  const thickness = thicknessOn(spacing);
  const pieces = barrierPieces(barriers, thickness, size.shownWidth);
  const right = width / 2 + spacing * size.extraColumns;
  const toBarrier = barrierDistance(pieces, thickness, 2 * right);
  const distanceAt = (x: number, y: number): number =>
    Math.min(width / 2 + x, right - x, width / 2 - Math.abs(y), toBarrier(x, y));
  return {
    ...size,
    ...buildGrid({ width, aspect: 1, distanceAt }, cellsAcross, size.extraColumns),
  };
}

export function haveSameCells(a: Grid, b: Grid): boolean {
  return a.columns === b.columns && a.rows === b.rows && a.spacing === b.spacing;
}

/** Carries the waves over to another grid. They stay where they are, and any new part is flat. */
export function carryOver(surface: Surface, from: Grid, to: Grid): Surface {
  const [extended, result] = [flatSurface(from), flatSurface(to)];
  extendPastWall(from, surface.height, extended.height);
  extendPastWall(from, surface.velocity, extended.velocity);
  const centre = originColumn(from);
  const reach = from.width / 2 + from.spacing;
  const extra = from.spacing * (from.extraColumns ?? 0);
  const sameCells = haveSameCells(from, to);
  forEachWetCell(to, (cell, x, y) => {
    if (sameCells) {
      result.height[cell] = extended.height[cell];
      result.velocity[cell] = extended.velocity[cell];
    } else if (Math.max(-x, x - extra, Math.abs(y)) < reach) {
      const [column, row] = [x / from.spacing + centre, y / from.spacing + centre];
      result.height[cell] = sampleBicubic(extended.height, from.columns, column, row);
      result.velocity[cell] = sampleBicubic(extended.velocity, from.columns, column, row);
    }
  });
  return result;
}
