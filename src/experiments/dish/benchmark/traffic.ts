/**
 * What one step asks of the hardware, counted from the kernels' own reads and writes. A value that
 * neighbours share counts once, since a cache serves the rest. The wall's small table is left out.
 */
import { forEachWetCell, type Grid } from '../../../physics/surface/grid.ts';
import type { Variant } from '../../../solvers/surface/kernels/catalogue.ts';
import { haloOf, tilesOver } from '../../../solvers/surface/kernels/tiles.ts';

export interface Traffic {
  readonly dispatches: number;
  readonly bytes: number;
}

/** Bytes a cell. */
const [CELL, STATE, BETWEEN] = [4, 8, 16];

export function wetCells(grid: Grid): number {
  let count = 0;
  forEachWetCell(grid, () => count++);
  return count;
}

/** Each pass reads `cells` and the state. One writes `between`; the other reads it and writes the state. */
export function twoPassTraffic(grid: Grid): Traffic {
  const bytes = 2 * CELL * grid.record.length + (3 * STATE + 2 * BETWEEN) * wetCells(grid);
  return { dispatches: 2, bytes };
}

/** A tile is read whole, and its core is written. */
export function fusedTraffic(grid: Grid, variant: Variant): Traffic {
  const { width, height, depth } = variant;
  const core = (width - 2 * haloOf(variant)) * (height - 2 * haloOf(variant));
  const tile = (CELL + STATE) * width * height + STATE * core;
  return { dispatches: 1 / depth, bytes: (tilesOver(grid, variant).length * tile) / depth };
}

/** A pass must write every cell, but reads only the wet ones' values. */
export function webGl2Traffic(grid: Grid): Traffic {
  const bytes = (2 * CELL + BETWEEN + STATE) * grid.record.length;
  return { dispatches: 2, bytes: bytes + (STATE + BETWEEN) * wetCells(grid) };
}

/** The state is read and written once, and the friction read. The rest stays in a few rows. */
export function simdTraffic(grid: Grid): Traffic {
  return { dispatches: 0, bytes: (2 * STATE + 4) * wetCells(grid) };
}

/** As well as that, four doubles are written and read, and the heights are read again. */
export function plainTraffic(grid: Grid): Traffic {
  return { dispatches: 0, bytes: (2 * STATE + 4 + 2 * 32 + 4) * wetCells(grid) };
}
