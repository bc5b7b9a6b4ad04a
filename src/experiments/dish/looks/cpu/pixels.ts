/** Pixels, as the little-endian words that ImageData holds. */
import { fromSrgb, TABLE_LEVELS, TABLE_SIZE, type Table } from '../tables/table.ts';

/** The light that each byte of sRGB stands for. */
export const LINEAR = Float64Array.from({ length: 256 }, (_, byte) => fromSrgb(byte / 255));

const RED_AND_BLUE = 0xff00ff;
const GREEN = 0xff00;
const OPAQUE = 255 << 24;

export function pixelOf(red: number, green: number, blue: number): number {
  return red | (green << 8) | (blue << 16) | OPAQUE;
}

/** `share` runs from 0 to 256. Red and blue are far enough apart to share one multiplication. */
export function mixPixels(from: number, to: number, share: number): number {
  const rest = 256 - share;
  const outer =
    Math.imul(from & RED_AND_BLUE, rest) + Math.imul(to & RED_AND_BLUE, share) + 0x800080;
  const inner = (from & GREEN) * rest + (to & GREEN) * share + 0x8000;
  return ((outer >>> 8) & RED_AND_BLUE) | ((inner >>> 8) & GREEN) | OPAQUE;
}

/** Blends the four pixels round (x, y) of a square image, which must all lie in it. */
export function pixelAt(image: Int32Array, side: number, x: number, y: number): number {
  const fineX = (256 * x) | 0;
  const fineY = (256 * y) | 0;
  const at = (fineY >> 8) * side + (fineX >> 8);
  const below = mixPixels(image[at], image[at + 1], fineX & 255);
  return mixPixels(
    below,
    mixPixels(image[at + side], image[at + side + 1], fineX & 255),
    fineY & 255,
  );
}

/** Reads a table as a GPU's sampler does: from a smaller level where the place changes quickly. */
export class Sampler {
  readonly table: Table;
  private readonly levels: readonly Int32Array[];
  /** The place last read in each column of pixels. */
  private readonly lastX: Float32Array;
  private readonly lastY: Float32Array;

  constructor(table: Table, size: number) {
    this.table = table;
    this.levels = table.map((bytes) => new Int32Array(bytes.buffer));
    this.lastX = new Float32Array(size + 1);
    this.lastY = new Float32Array(size + 1);
  }

  /** `x` and `y` run from 0 to 1. Call it for the pixels in order, row by row. */
  at(x: number, y: number, column: number): number {
    const { lastX, lastY } = this;
    const across = (x - lastX[column]) ** 2 + (y - lastY[column]) ** 2;
    const up = (x - lastX[column + 1]) ** 2 + (y - lastY[column + 1]) ** 2;
    lastX[column + 1] = x;
    lastY[column + 1] = y;
    // Twice the logarithm of the texels in a pixel. An odd number falls between two levels.
    const squared = 1.4 * TABLE_SIZE ** 2 * (across > up ? across : up);
    const halves = Math.min(2 * TABLE_LEVELS - 2, 31 - Math.clz32(squared | 1));
    const finer = this.inLevel(halves >> 1, x, y);
    return halves & 1 ? mixPixels(finer, this.inLevel((halves >> 1) + 1, x, y), 128) : finer;
  }

  private inLevel(level: number, x: number, y: number): number {
    const side = TABLE_SIZE >> level;
    const last = side - 1.001;
    const atX = x * side - 0.5;
    const atY = y * side - 0.5;
    return pixelAt(
      this.levels[level],
      side,
      atX > 0 ? (atX < last ? atX : last) : 0,
      atY > 0 ? (atY < last ? atY : last) : 0,
    );
  }
}
