/** The two-dimensional spectrum of a surface, and the ring on which its waves lie. */
import { Fft } from '../numerics/fft.ts';
import type { Field } from '../numerics/field.ts';
import { smoothstep } from '../numerics/scalar.ts';

/** Bins across. */
const SIZE = 256;
/** Cells across the middle of a larger surface that are used. The rest of `SIZE` is padding. */
const MAX_CELLS = 192;
/** The share of the way out to the edge from which heights fade, or the wall would draw rings too. */
const FADE_FROM = 0.6;
/** The ring's mean is taken within this many resolutions of its peak. */
const RING_WIDTH = 1.2;

export interface Spectrum {
  /** Bins across. A wavenumber of zero is at `size` ÷ 2 each way. */
  readonly size: number;
  /** 1/mm from one bin to the next. */
  readonly step: number;
  /** From 0 to 1, in rows from the bottom. */
  readonly power: Float64Array;
  /** 1/mm: the mean wavenumber of the strongest ring. Undefined on a flat surface. */
  readonly ring: number | undefined;
  /** 1/mm: one wave more or less across the part that was used. */
  readonly resolution: number;
}

function faded({ width, height, values }: Field, columns: number, rows: number): Float64Array {
  const [left, bottom] = [(width - columns) >> 1, (height - rows) >> 1];
  const padded = new Float64Array(SIZE * SIZE);
  const weights = new Float64Array(SIZE * SIZE);
  let [sum, total] = [0, 0];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const value = values[(bottom + row) * width + left + column];
      if (Number.isNaN(value)) continue;
      const out = Math.hypot((2 * column + 1) / columns - 1, (2 * row + 1) / rows - 1);
      const weight = 1 - smoothstep(FADE_FROM, 1, out);
      padded[row * SIZE + column] = value;
      weights[row * SIZE + column] = weight;
      sum += weight * value;
      total += weight;
    }
  }
  return padded.map((value, i) => weights[i] * (value - sum / total));
}

/** Bins from the centre. `reach` is how far from the peak it looks. */
function ringOf(power: Float64Array, reach: number): number {
  const radii = power.map((_, i) =>
    Math.sqrt(((i % SIZE) - SIZE / 2) ** 2 + (Math.floor(i / SIZE) - SIZE / 2) ** 2),
  );
  const shells = new Float64Array(SIZE);
  power.forEach((value, i) => (shells[Math.round(radii[i])] += value));
  const peak = shells.indexOf(Math.max(...shells));
  let [sum, total] = [0, 0];
  power.forEach((value, i) => {
    if (Math.abs(radii[i] - peak) > reach) return;
    sum += value * radii[i];
    total += value;
  });
  return sum / total;
}

export function spectrumOf(heights: Field): Spectrum {
  const [columns, rows] = [heights.width, heights.height].map((n) => Math.min(n, MAX_CELLS));
  const re = faded(heights, columns, rows);
  const im = new Float64Array(SIZE * SIZE);
  new Fft(SIZE).plane(re, im);
  const power = re.map((_, i) => {
    // Flipping the top bit of the row and of the column brings zero to the middle.
    const bin = i ^ ((SIZE / 2) * (SIZE + 1));
    return re[bin] ** 2 + im[bin] ** 2;
  });
  const most = power.reduce((a, b) => Math.max(a, b));
  const step = (2 * Math.PI) / (SIZE * heights.spacing);
  const blur = SIZE / Math.min(columns, rows);
  return {
    size: SIZE,
    step,
    power: most > 0 ? power.map((value) => value / most) : power,
    ring: most > 0 ? step * ringOf(power, RING_WIDTH * blur) : undefined,
    resolution: step * blur,
  };
}
