/** The cells that the pool's picture is drawn from. */
import { SIZES, type ModeGrid } from './mode-grid.ts';

/** The picture aims for this many cells to a wavelength. The solver's own are too few to draw caustics with. */
const FINE_CELLS = 12;
/** Cells round the box, for the picture's stencils to read. */
const MARGIN = 5;

/** The box, with a margin from its next copies. */
export interface SpectralGrid {
  /** mm across the box. */
  readonly width: number;
  readonly columns: number;
  readonly rows: number;
  readonly spacing: number;
  /** Cells across the box, and the column at which the solver's first cell lies. */
  readonly size: number;
  readonly offset: number;
}

export function gridFor(modeGrid: ModeGrid, width: number): SpectralGrid {
  const twice = modeGrid.size < FINE_CELLS * modeGrid.box && modeGrid.size < SIZES[2];
  const size = twice ? 2 * modeGrid.size : modeGrid.size;
  // The solver's first cell is half of its own spacing from the edge, and the grid must stay centred.
  const offset = MARGIN + Number(twice);
  const columns = size + MARGIN + offset;
  return { width, columns, rows: columns, spacing: width / size, size, offset };
}
