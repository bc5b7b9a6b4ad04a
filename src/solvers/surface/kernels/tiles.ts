/** Lays a fused kernel's tiles over the liquid, and nowhere else. */
import { INTERIOR, massOf, type Grid } from '../../../physics/surface/grid.ts';
import type { Variant } from './catalogue.ts';

export interface Tile {
  /** Of its bottom left cell, in the halo. That may lie off the grid. */
  readonly column: number;
  readonly row: number;
  /** Whether every cell of it is interior, so that constant weights will do. */
  readonly open: boolean;
}

/** Cells from a tile's edge to its core. Each half of a step reaches one cell. */
export function haloOf({ depth }: Variant): number {
  return 2 * depth;
}

/** Whether a column holds liquid anywhere in the `count` rows from `bottom` up. */
function isWet(grid: Grid, column: number, bottom: number, count: number): boolean {
  for (let row = bottom; row < Math.min(bottom + count, grid.rows); row++)
    if (massOf(grid, row * grid.columns + column) > 0) return true;
  return false;
}

function isOpen(grid: Grid, column: number, row: number, { width, height }: Variant): boolean {
  if (column < 0 || row < 0 || column + width > grid.columns || row + height > grid.rows)
    return false;
  for (let y = row; y < row + height; y++) {
    const start = y * grid.columns + column;
    for (let cell = start; cell < start + width; cell++)
      if (grid.record[cell] !== INTERIOR) return false;
  }
  return true;
}

/**
 * Each wet cell lies in the core of just one tile. Each core starts at the next column that has liquid.
 * Those at the wall come first, so that the slowest do not start last.
 */
export function tilesOver(grid: Grid, variant: Variant): Tile[] {
  const halo = haloOf(variant);
  const [across, up] = [variant.width - 2 * halo, variant.height - 2 * halo];
  const tiles: Tile[] = [];
  const firstWet = grid.record.findIndex((_, cell) => massOf(grid, cell) > 0);
  for (let bottom = Math.floor(firstWet / grid.columns); bottom < grid.rows; bottom += up) {
    for (let left = 0; left < grid.columns; left++) {
      if (!isWet(grid, left, bottom, up)) continue;
      const [column, row] = [left - halo, bottom - halo];
      tiles.push({ column, row, open: isOpen(grid, column, row, variant) });
      left += across - 1;
    }
  }
  return tiles.sort((a, b) => Number(a.open) - Number(b.open));
}
