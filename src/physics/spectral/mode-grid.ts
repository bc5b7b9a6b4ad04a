/**
 * The waves that fit a periodic square, and that are kept. Wavenumbers are in units of kc.
 *
 * A mode (i, j) makes i waves across the box and j up it. The surface is real, so the mode (−i, −j)
 * is its mirror and is never stored: two copies would drift apart, and the gap would blow up.
 */
import { LARGEST_WAVENUMBER } from './scheme.ts';

/** With four cells to a wavelength, false stripes appear. */
const MIN_CELLS_PER_WAVELENGTH = 6.5;
export const SIZES = [64, 128, 256] as const;
/** Wavelengths that the largest grid holds. */
export const LARGEST_BOX = Math.floor(SIZES[2] / MIN_CELLS_PER_WAVELENGTH);

export interface ModeGrid {
  /** The side in wavelengths. */
  readonly box: number;
  /** Cells along the side. */
  readonly size: number;
  /** Modes are stored for i from 0 to this, and within each i for j from −this to this. */
  readonly reach: number;
}

/** The smallest grid that holds the box, of at least `minSize` cells a side. */
export function modeGridFor(box: number, minSize: number = 0): ModeGrid {
  const size = SIZES.find((each) => each >= Math.max(minSize, MIN_CELLS_PER_WAVELENGTH * box))!;
  return { box, size, reach: Math.ceil(LARGEST_WAVENUMBER * box) - 1 };
}

export function sameModeGrid(a: ModeGrid, b: ModeGrid): boolean {
  return a.box === b.box && a.size === b.size;
}

/** The number of slots for modes, including those that are not kept. */
export function modeCount({ reach }: ModeGrid): number {
  return (reach + 1) * (2 * reach + 1);
}

export function modeAt({ reach }: ModeGrid, i: number, j: number): number {
  return i * (2 * reach + 1) + j + reach;
}

/** The largest j that is kept with this i. The smallest is its negative, or 1 where i is 0. */
function topOf({ box, reach }: ModeGrid, i: number): number {
  return Math.min(reach, Math.ceil(Math.sqrt((LARGEST_WAVENUMBER * box) ** 2 - i * i)) - 1);
}

export function forEachMode(
  modeGrid: ModeGrid,
  visit: (mode: number, i: number, j: number, k: number) => void,
): void {
  for (let i = 0; i <= modeGrid.reach; i++) {
    const top = topOf(modeGrid, i);
    for (let j = i === 0 ? 1 : -top; j <= top; j++) {
      visit(modeAt(modeGrid, i, j), i, j, Math.sqrt(i * i + j * j) / modeGrid.box);
    }
  }
}
