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

/** The first and last wet column of each row. A dry row's first lies past its last. */
function wetSpans(grid: Grid): { first: number; last: number }[] {
  return Array.from({ length: grid.rows }, (_, row) => {
    const isDry = (column: number): boolean => massOf(grid, row * grid.columns + column) === 0;
    let [first, last] = [0, grid.columns - 1];
    while (first <= last && isDry(first)) first++;
    while (last >= 0 && isDry(last)) last--;
    return { first, last };
  });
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
 * Each wet cell lies in the core of just one tile. A row of tiles starts where its liquid does.
 * Those at the wall come first, so that the slowest do not start last.
 */
export function tilesOver(grid: Grid, variant: Variant): Tile[] {
  const halo = haloOf(variant);
  const [across, up] = [variant.width - 2 * halo, variant.height - 2 * halo];
  const spans = wetSpans(grid);
  const tiles: Tile[] = [];
  const lowest = spans.findIndex(({ first, last }) => first <= last);
  for (let bottom = lowest; bottom < grid.rows; bottom += up) {
    const band = spans.slice(bottom, bottom + up);
    const end = Math.max(...band.map(({ last }) => last));
    for (let left = Math.min(...band.map(({ first }) => first)); left <= end; left += across) {
      const [column, row] = [left - halo, bottom - halo];
      tiles.push({ column, row, open: isOpen(grid, column, row, variant) });
    }
  }
  return tiles.sort((a, b) => Number(a.open) - Number(b.open));
}
