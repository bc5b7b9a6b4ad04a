/**
 * The tilted view on the CPU. It drapes the picture from above over the heights: up each column of
 * the screen, from near to far, a point shows if it rises above all that came before.
 */
import { integersOf } from '../../../../physics/numerics/kernels.ts';
import { distanceToWall } from '../picture-grid.ts';
import { toSrgb } from '../tables/table.ts';
import { lookOf, VIEW, type ViewUniforms } from '../view.ts';
import { mixPixels, pixelAt, pixelOf, fastClamp } from './pixels.ts';
import { HEIGHTS } from './relief.ts';
import { SAFE_STRIDE, type Scanline } from './scanline.ts';

/** The far wall is painted this share of the dish's width high, which is enough to meet the rim. */
const WALL_HEIGHT = 0.1;
/** Steps of light on the wall. */
const WALL = Int32Array.from({ length: 1024 }, (_, step) => {
  const [red, green, blue] = [0.8, 0.92, 1].map((tint) => (255 * toSrgb((tint * step) / 1023)) | 0);
  return pixelOf(red, green, blue);
});

/** Shades the row just painted, and finds its heights. `slopes` is the address of its slopes. */
export function raiseRow(scan: Scanline, view: ViewUniforms, slopes: number): void {
  const { run, at, start, end } = scan;
  const sinTilt = view[VIEW.tilt + 1];
  const times = view[VIEW.exaggeration];
  const pixelsPerMm = (sinTilt * scan.size) / (2 * scan.halfSpan);
  const raised = at.raised + 4 * scan.row * scan.stride;
  run.raise(
    raised,
    start,
    end,
    scan.sample(HEIGHTS),
    pixelsPerMm * times,
    pixelsPerMm * view[VIEW.tallest],
  );
  if (lookOf(view) === 'halftone') return;
  // Mixed as bytes, the sky needs a larger share than it has as light.
  const gloss = lookOf(view) === 'water' ? 0.94 : 0;
  const [cos, sin] = [times * view[VIEW.turn], times * view[VIEW.turn + 1]];
  run.shadeRelief(scan.colours, start, end, slopes, cos, sin, view[VIEW.tilt], sinTilt, gloss);
}

/** Fills `pixels`, top row first. */
export function drape(scan: Scanline, view: ViewUniforms, pixels: Int32Array): void {
  const overhead = integersOf(scan.arrays.overhead);
  pixels.fill(WALL[20]);
  for (let column = 0; column < scan.size; column++) {
    const walls = wallsAlong(scan, view, column);
    for (let i = 1; i < walls.length; i += 2) {
      drapeSpan(scan, view, overhead, pixels, column, walls[i - 1], walls[i]);
    }
  }
}

/** Paints the water from one wall, `near`, to the next, `far`, and then that wall's face. */
function drapeSpan(
  scan: Scanline,
  view: ViewUniforms,
  overhead: Int32Array,
  pixels: Int32Array,
  column: number,
  near: number,
  far: number,
): void {
  const { size, stride, halfSpan } = scan;
  const cosTilt = view[VIEW.tilt];
  const sinTilt = view[VIEW.tilt + 1];
  const cos = view[VIEW.turn];
  const sin = view[VIEW.turn + 1];
  const heights = scan.arrays.raised;
  const centre = (size - 1) / 2;
  const right = column - centre;
  const steps = (far - near) | 0;
  const nearX = centre + right * cos + near * sin;
  const nearY = centre - right * sin + near * cos;
  const nearTop = centre + near * cosTilt;
  // The rim hides the near edge, so the water starts a little below it.
  let filled = -1;
  let last = 0;
  for (let step = 0; step <= steps; step++) {
    const x = nearX + step * sin;
    const y = nearY + step * cos;
    const at = (y | 0) * stride + (x | 0);
    const along = x - (x | 0);
    const lower = heights[at] + along * (heights[at + 1] - heights[at]);
    const upper = heights[at + stride] + along * (heights[at + stride + 1] - heights[at + stride]);
    const top = nearTop + step * cosTilt + lower + (y - (y | 0)) * (upper - lower);
    if (filled < 0) filled = (top | 0) - 4;
    if (top > last) last = top;
    if ((top | 0) <= filled) continue;
    const colour = pixelAt(overhead, stride, (256 * x) | 0, (256 * y) | 0);
    while (filled < (top | 0)) pixels[(size - 1 - ++filled) * size + column] = colour;
  }

  const halfWidth = (view[VIEW.halfWidth] * size) / (2 * halfSpan);
  const gleam = 0.4 + 1.6 * Math.exp(-9 * (right / halfWidth - 0.5) ** 2);
  const rim = Math.min(size, centre + far * cosTilt + 2 * WALL_HEIGHT * halfWidth);
  const perRow = 1.3 / (sinTilt * halfWidth);
  for (let row = filled + 1; row < rim; row++) {
    const at = (size - 1 - row) * size + column;
    const wall = WALL[fastClamp(1023 * gleam * (0.02 + perRow * (row - last)) + 0.5, 0, 1023) | 0];
    pixels[at] =
      row > filled + 1 ? wall : mixPixels(wall, pixels[at + size], (256 * (last - filled)) | 0);
  }
}

/** Where a column meets a wall, from near to far, in pixels from its middle. Water lies between each pair. */
function wallsAlong(
  { size, halfSpan, relief }: Scanline,
  view: ViewUniforms,
  column: number,
): number[] {
  const cos = view[VIEW.turn];
  const sin = view[VIEW.turn + 1];
  const right = column - (size - 1) / 2;
  const mm = (2 * halfSpan) / size;
  const walls = [];
  for (let away = -size / 2, stride = 0, before = 0; away < size / 2 + 1; away += stride) {
    const x = mm * (right * cos + away * sin);
    const inside = distanceToWall(relief.grid, x, mm * (away * cos - right * sin)) / mm;
    if (inside > 0 !== before > 0) walls.push(away - (stride * inside) / (inside - before));
    stride = Math.max(1, SAFE_STRIDE * Math.abs(inside));
    before = inside;
  }
  return walls;
}
