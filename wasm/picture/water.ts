/** The `water` look: `looks.wgsl` without the caustics' coloured fringes. */
import { splat, Vectors } from '../simd';
import { Caustics } from './caustics';
import { clamp, columnsOf, gather, rounded, smooth } from './lanes';
import { lowestByte, OPAQUE } from './pixels';

/** The table of tones has this many steps for a unit of light, and ends where light is white. */
const TONE_STEPS: f32 = 1024;
const WHITE: f32 = 6;

/** Finds the light and the glaze that each pixel of a row sees on the floor. The glazes are `tile` across. */
export function lookDown(
  seen: Vectors,
  start: i32,
  end: i32,
  row: f32,
  size: f32,
  width: f32,
  slopes: Vectors,
  lever: f32,
  lamp: Vectors,
  side: i32,
  glazes: Vectors,
  tile: i32,
): void {
  const perPixel = splat((3 * f32(tile)) / size);
  const wrap = i32x4.splat(tile - 1);
  const up = splat((2 * row + 1) / size - 0.9);
  for (let i = start; i < end; i++) {
    const x = clamp(columnsOf(i) + splat(lever) * slopes[2 * i], 1, width - 1);
    const y = clamp(splat(row) + splat(lever) * slopes[2 * i + 1], 1, size - 1);
    const tileX = v128.and(rounded(x * perPixel - splat(0.5)), wrap);
    const tileY = v128.and(rounded(y * perPixel - splat(0.5)), wrap);
    seen[2 * i] = Caustics.lightAt(lamp, side, x, y);
    seen[2 * i + 1] = i32x4.add(i32x4.shl(tileY, ctz(tile)), tileX);
  }
  for (let i = start; i < end; i++) {
    const across = columnsOf(i) * splat(2 / size) + splat(1 / size - 1.1);
    const vignette = smooth(f32x4.sqrt(across * across + up * up) * splat(1 / 1.3));
    seen[2 * i + 1] = gather(glazes, seen[2 * i + 1]) * (splat(1) - splat(0.6) * vignette);
  }
}

function toneStep(light: v128): v128 {
  return rounded(clamp(light, 0, WHITE) * splat(TONE_STEPS));
}

function squaredByte(words: v128): v128 {
  const byte = f32x4.convert_i32x4_s(lowestByte(words));
  return byte * byte;
}

/** The address of a number in an array. */
function itemOf(array: Vectors, index: i32): usize {
  return changetype<usize>(array) + 4 * index;
}

/**
 * Adds what is seen on the floor to the room's reflection, whose square root `colours` holds.
 * `reds` is room for three rows. The tones are read a pixel at a time, which is faster than `gather`.
 */
export function shadeWater(
  colours: Vectors,
  start: i32,
  end: i32,
  seen: Vectors,
  reds: Vectors,
  tones: Vectors,
  red: f32,
  green: f32,
  blue: f32,
  gloss: f32,
): void {
  const greens = reds.skip(end);
  const blues = greens.skip(end);
  const shine = splat(gloss / (255 * 255));
  for (let i = start; i < end; i++) {
    const light = seen[2 * i];
    const glaze = seen[2 * i + 1];
    const direct = splat(0.85) * light;
    const burn = splat(green) * light * light;
    const r = glaze * (splat(red) * (splat(0.06) + direct) + splat(0.13) * burn);
    const g = glaze * (splat(green) * (splat(0.1) + direct) + splat(0.1) * burn);
    const b = glaze * (splat(blue) * (splat(0.22) + direct) + splat(0.06) * burn);
    reds[i] = toneStep(r + shine * squaredByte(colours[i]));
    greens[i] = toneStep(g + shine * squaredByte(i32x4.shr_u(colours[i], 8)));
    blues[i] = toneStep(b + shine * squaredByte(i32x4.shr_u(colours[i], 16)));
  }
  for (let i = 4 * start; i < 4 * end; i++) {
    const r = load<i32>(itemOf(tones, load<i32>(itemOf(reds, i))));
    const g = load<i32>(itemOf(tones, load<i32>(itemOf(greens, i))));
    const b = load<i32>(itemOf(tones, load<i32>(itemOf(blues, i))));
    store<i32>(itemOf(colours, i), r | (g << 8) | (b << 16) | OPAQUE);
  }
}
