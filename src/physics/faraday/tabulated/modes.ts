/**
 * The modes of the hexagon and the stadium, which have no formula. `scripts/dish-modes.js` computes
 * them once, for any width. Importing this module adds them to `../modes.ts`. It loads after the first frame.
 */
import { clamp } from '../../numerics/scalar.ts';
import { addFamily, type Family, type Mode } from '../modes.ts';
import { AREA, type Outline } from '../shapes.ts';
import { planeWaveShape, randomWaves } from './shape.ts';
import table from './table.json';

interface Columns {
  /** From one mode's k × width to the next, in thousandths. */
  readonly steps: readonly number[];
  /** Each as in `Mode`. */
  readonly symmetry: readonly number[];
  readonly rise: readonly number[];
  readonly slide: readonly number[];
  /** k × width × the mode's weight in a band of friction a quarter of its own wavelength wide. */
  readonly band: readonly number[];
}

/** The last rows of the table, which show what shorter waves are like. */
const LAST_ROWS = 100;
/** The row at this quantile of wall friction among the last rows stands in for every mode past the table. */
const TYPICAL_QUANTILE = 0.1;

function familyOf({ steps, symmetry, rise, slide, band }: Columns): Family {
  let total = 0;
  const sizes = steps.map((step) => (total += step) / 1000);
  const end = sizes.at(-1)!;
  const last = [...sizes.keys()].slice(-LAST_ROWS);
  const typical = last.sort((a, b) => rise[a] + slide[a] - rise[b] - slide[b])[
    TYPICAL_QUANTILE * LAST_ROWS
  ];
  const modeAt = (size: number, row: number, width: number): Mode => ({
    wavenumber: size / width,
    m: row + 1,
    n: symmetry[row],
    rise: rise[row],
    slide: slide[row],
  });
  return {
    between({ shape, width }: Outline, from, to) {
      const modes = sizes.flatMap((size, row) =>
        size >= from && size < to ? modeAt(size, row, width) : [],
      );
      // Past the table, the modes lie closer than any tongue is wide. Weyl's law gives their spacing.
      const sizeOf = (count: number): number => Math.sqrt((4 * Math.PI * count) / AREA[shape]);
      const first = Math.ceil((AREA[shape] * Math.max(from, end) ** 2) / (4 * Math.PI));
      for (let count = first; sizeOf(count) < to; count++)
        modes.push({ ...modeAt(sizeOf(count), typical, width), isTypical: true });
      return modes;
    },
    shape: (outline, mode) =>
      mode.isTypical ? randomWaves(mode.wavenumber) : planeWaveShape(outline, mode),
    bandWeight({ width }, { wavenumber, m }, bandWidth) {
      const own = clamp(band[m - 1] / (wavenumber * width), 0, 0.99);
      const widened = (own * 2 * wavenumber * bandWidth) / Math.PI;
      return widened / (1 - own + widened);
    },
  };
}

addFamily('hexagon', familyOf(table.hexagon));
addFamily('stadium', familyOf(table.stadium));
