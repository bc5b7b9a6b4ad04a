/** The looks that show the lamp's light, on the CPU. */
import { integersOf } from '../../../../physics/numerics/kernels.ts';
import { floor } from '../tables/room.ts';
import { TABLE_SIZE, toSrgb } from '../tables/table.ts';
import { VIEW, type ViewUniforms } from '../view.ts';
import { castShadow } from './caustics.ts';
import { LINEAR } from './pixels.ts';
import type { Scanline } from './scanline.ts';

/** As in `wasm/picture/water.ts`. */
const TONE_STEPS = 1024;

/** Texels across the floor's tile. A small picture has the smoother level. */
function tileFor(size: number): number {
  return size < 600 ? TABLE_SIZE / 2 : TABLE_SIZE;
}

/** Fills the arrays that stay the same from one picture to the next. */
export function prepareWater(scan: Scanline): void {
  const { glazes } = scan.arrays;
  const tones = integersOf(scan.arrays.tones);
  for (let step = 0; step < tones.length; step++) {
    tones[step] = 0.5 + 255 * toSrgb(1 - Math.exp(-step / TONE_STEPS));
  }
  const bytes = floor()[tileFor(scan.size) < TABLE_SIZE ? 1 : 0];
  for (let texel = 0; 4 * texel < bytes.length; texel++)
    glazes[texel] = LINEAR[bytes[4 * texel + 1]];
  castShadow(scan);
}

/** Fills `seen`. The line of sight moves `lever` pixels across the floor for each unit of slope. */
function lookDown(scan: Scanline, lever: number): void {
  const { run, at, start, end, size, row, keptSlopes, lampWidth } = scan;
  run.lookDown(
    at.seen,
    start,
    end,
    row,
    size,
    scan.width,
    keptSlopes,
    lever,
    at.lamp,
    lampWidth,
    at.glazes,
    tileFor(size),
  );
}

/** Paints a row of the screen, once `castRays` has lit it. Its table runs from no light to three units. */
export function shadow(scan: Scanline): void {
  const { run, at, start, end } = scan;
  lookDown(scan, 0);
  run.mapPairs(at.positions, start, end, at.seen, 1 / 3, 0, 0, 0, 0, -1.5, 0);
  scan.readTable();
}

/** Paints a row, once `castRays` has lit the floor. */
export function water(scan: Scanline, view: ViewUniforms): void {
  const { run, at, start, end, size, row, colours, keptSlopes: slopes } = scan;
  // Each pixel mirrors a place in the room, which depends a little on where the pixel is.
  const reach = -1 / (2.4 * view[VIEW.fullSlope]);
  const [cos, sin] = [reach * view[VIEW.turn], reach * view[VIEW.turn + 1]];
  const ramp = -0.09 / scan.width;
  run.mapPairs(
    at.positions,
    start,
    end,
    slopes,
    cos,
    -sin,
    sin,
    cos,
    ramp,
    (-ramp * (scan.width - 1)) / 2,
    (-0.09 / size) * (row - (size - 1) / 2),
  );
  scan.readTable();

  lookDown(scan, (0.22 * view[VIEW.lever] * size) / (2 * scan.halfSpan));
  // This look has no more use for the row's lines, so the kernel works in them.
  const { tint, gloss } = VIEW;
  run.shadeWater(
    colours,
    start,
    end,
    at.seen,
    at.lines,
    at.tones,
    view[tint],
    view[tint + 1],
    view[tint + 2],
    view[gloss],
  );
}
