/**
 * The tilted view on the CPU. It drapes the picture from above over the heights: up each column of
 * the screen, from near to far, a point shows if it rises above all that came before.
 */
import { distanceInside } from '../../../../physics/dish/shapes.ts';
import { clamp } from '../../../../physics/numerics/scalar.ts';
import { toSrgb } from '../tables/table.ts';
import { lookOf, VIEW, type View } from '../view.ts';
import { mixPixels, pixelAt, pixelOf } from './pixels.ts';
import { HEIGHT } from './relief.ts';
import type { Scanline } from './scanline.ts';

const SKY = pixelOf(188, 215, 234);
/** The far wall is painted this share of the dish's width high, which is enough to meet the rim. */
const WALL_HEIGHT = 0.1;
/** Steps of light on the wall. */
const WALL = Int32Array.from({ length: 1024 }, (_, step) => {
  const [red, green, blue] = [0.8, 0.92, 1].map((tint) => (255 * toSrgb((tint * step) / 1023)) | 0);
  return pixelOf(red, green, blue);
});

export class Tilt {
  /** The picture from above, bottom row first. */
  readonly overhead: Int32Array;
  private readonly scan: Scanline;
  /** In pixels, as drawn. */
  private readonly heights: Float32Array;

  constructor(scan: Scanline) {
    this.scan = scan;
    this.overhead = new Int32Array(scan.size ** 2);
    this.heights = new Float32Array(scan.size ** 2);
  }

  /** Takes the heights of the row just painted, and shades it as `inRelief` in `picture.wgsl` does. */
  shapeRow(view: View): void {
    const { scan, overhead } = this;
    const [heights, slopeX, slopeY] = [HEIGHT, 0, 1].map((channel) => scan.sample(channel));
    const [cosTilt, sinTilt, cos, sin] = view.subarray(VIEW.tilt);
    const times = view[VIEW.exaggeration];
    const tallest = view[VIEW.tallest];
    const pixelsPerMm = scan.size / (2 * scan.halfSpan);
    const look = lookOf(view);
    for (let i = scan.start, pixel = scan.row * scan.size + i; i < scan.end; i++, pixel++) {
      this.heights[pixel] = pixelsPerMm * clamp(times * heights[i], -tallest, tallest);
      if (look === 'halftone') continue;
      const right = times * (cos * slopeX[i] - sin * slopeY[i]);
      const away = times * (sin * slopeX[i] + cos * slopeY[i]);
      const upright = 1 / Math.sqrt(1 + right * right + away * away);
      const shade = 0.3 + 0.85 * Math.max(0, upright * (0.5 * right + 0.26 * away + 0.82));
      const grazing = 1 - Math.max(0, upright * (sinTilt * away + cosTilt));
      const shaded = mixPixels(0, overhead[pixel], Math.min(256, 256 * shade) | 0);
      // Mixed as bytes, the sky needs a larger share than it has as light.
      overhead[pixel] =
        look === 'water'
          ? mixPixels(shaded, SKY, (240 * grazing ** 2 * Math.sqrt(grazing)) | 0)
          : shaded;
    }
  }

  /** Fills `pixels`, top row first. */
  drape(view: View, pixels: Int32Array): void {
    const { size, halfSpan } = this.scan;
    const [cosTilt, sinTilt, cos, sin] = view.subarray(VIEW.tilt);
    const { overhead, heights } = this;
    const centre = (size - 1) / 2;
    pixels.fill(WALL[20]);
    for (let column = 0; column < size; column++) {
      const right = column - centre;
      const far = this.wallAlong(right, cos, sin, 1);
      if (Number.isNaN(far)) continue;
      // The rim hides the near edge, so the water starts a little below it.
      let filled = -1;
      let last = 0;
      for (let away = this.wallAlong(right, cos, sin, -1); away <= far; away++) {
        const x = centre + right * cos + away * sin;
        const y = centre + away * cos - right * sin;
        const at = (y | 0) * size + (x | 0);
        const along = x - (x | 0);
        const lower = heights[at] + along * (heights[at + 1] - heights[at]);
        const upper = heights[at + size] + along * (heights[at + size + 1] - heights[at + size]);
        const top = centre + away * cosTilt + (lower + (y - (y | 0)) * (upper - lower)) * sinTilt;
        if (filled < 0) filled = Math.floor(top) - 4;
        last = Math.max(last, top);
        if (top < filled + 1) continue;
        const colour = pixelAt(overhead, size, x, y);
        while (filled + 1 <= top) pixels[(size - 1 - ++filled) * size + column] = colour;
      }

      const halfWidth = (view[VIEW.halfSize] * size) / (2 * halfSpan);
      const gleam = 0.4 + 1.6 * Math.exp(-9 * (right / halfWidth - 0.5) ** 2);
      const still = centre + far * cosTilt;
      const waterline = (size - 1 - filled) * size + column;
      for (let row = filled + 1; row < Math.min(size, still + 2 * WALL_HEIGHT * halfWidth); row++) {
        const light = gleam * (0.02 + (1.3 * (row - last)) / (sinTilt * halfWidth));
        const wall = WALL[clamp(Math.round(1023 * light), 0, 1023)];
        const wet = row === filled + 1 ? (256 * (last - filled)) | 0 : 0;
        pixels[(size - 1 - row) * size + column] = mixPixels(wall, pixels[waterline], wet);
      }
    }
  }

  /** Pixels from the middle of a column to the wall, on the far side or (−1) the near; or NaN. */
  private wallAlong(right: number, cos: number, sin: number, side: number): number {
    const { size, halfSpan, relief } = this.scan;
    const mm = (2 * halfSpan) / size;
    // Coming from outside, a step as long as the gap cannot overshoot.
    for (let away = (side * size) / 2; side * away > -size / 2;) {
      const inside = distanceInside(
        relief.grid,
        mm * (right * cos + away * sin),
        mm * (away * cos - right * sin),
      );
      if (inside > -0.05 * mm) return away;
      away += (side * inside) / mm;
    }
    return NaN;
  }
}
