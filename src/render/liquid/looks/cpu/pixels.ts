/** Pixels, as the little-endian words that ImageData holds. */
import { fromSrgb } from '../tables/table.ts';

/** The light that each byte of sRGB stands for. */
export const LINEAR = Float64Array.from({ length: 256 }, (_, byte) => fromSrgb(byte / 255));

const RED_AND_BLUE = 0xff00ff;
const GREEN = 0xff00;
const OPAQUE = 255 << 24;

/** A clamp for inner loops, where `Math.min` and `Math.max` are slow. NaN gives `low`. */
export function fastClamp(value: number, low: number, high: number): number {
  return value > low ? (value < high ? value : high) : low;
}

export function pixelOf(red: number, green: number, blue: number): number {
  return red | (green << 8) | (blue << 16) | OPAQUE;
}

/**
 * Rounds a sum of pixels whose weights add up to 256. Red and blue are far enough apart to be summed
 * together, as `outer`. Green is what that leaves of the sum of the `whole` words.
 */
function fromSums(outer: number, whole: number): number {
  return (
    (((outer + 0x800080) >> 8) & RED_AND_BLUE) | (((whole - outer + 0x8000) >> 8) & GREEN) | OPAQUE
  );
}

/** `share` runs from 0 to 256. */
export function mixPixels(from: number, to: number, share: number): number {
  const rest = 256 - share;
  return fromSums(
    (Math.imul(from & RED_AND_BLUE, rest) + Math.imul(to & RED_AND_BLUE, share)) | 0,
    (Math.imul(from, rest) + Math.imul(to, share)) | 0,
  );
}

/** Blends the four pixels round (x, y), in 256ths, of an image whose rows are `side` apart. */
export function pixelAt(image: Int32Array, side: number, x: number, y: number): number {
  const at = (Math.imul(y >> 8, side) + (x >> 8)) | 0;
  const a = image[at];
  const b = image[at + 1];
  const c = image[at + side];
  const d = image[at + side + 1];
  const ofD = (Math.imul(x & 255, y & 255) + 128) >> 8;
  const ofC = (y & 255) - ofD;
  const ofB = (x & 255) - ofD;
  const ofA = 256 - (x & 255) - ofC;
  return fromSums(
    (Math.imul(a & RED_AND_BLUE, ofA) +
      Math.imul(b & RED_AND_BLUE, ofB) +
      Math.imul(c & RED_AND_BLUE, ofC) +
      Math.imul(d & RED_AND_BLUE, ofD)) |
      0,
    (Math.imul(a, ofA) + Math.imul(b, ofB) + Math.imul(c, ofC) + Math.imul(d, ofD)) | 0,
  );
}
