/** The looks that need only a row at a time. `looks.wgsl` does the same, and explains each term. */
import { splat, Vectors } from '../simd';
import { clamp, rounded, smooth } from './lanes';
import { lightOf, pixelsOf, tinted } from './pixels';

const WHITE = 0xffffff;
/** Red is in the lowest byte. */
const SKY = 0xead7bc;

export function ringLight(
  positions: Vectors,
  start: i32,
  end: i32,
  slopes: Vectors,
  later: Vectors,
  scale: f32,
): void {
  for (let i = 2 * start; i < 2 * end; i += 2) {
    const now = slopes[i] * slopes[i] + slopes[i + 1] * slopes[i + 1];
    const mean = splat(0.5) * (now + later[i] * later[i] + later[i + 1] * later[i + 1]);
    const both = slopes[i] * later[i] + slopes[i + 1] * later[i + 1];
    const swing = f32x4.sqrt((now - mean) * (now - mean) + both * both);
    positions[i] = splat(scale) * f32x4.sqrt(mean + swing);
    // Only rounding can make this difference negative.
    positions[i + 1] = splat(scale) * f32x4.sqrt(f32x4.abs(mean - swing));
  }
}

/** `halfWidth` is in pixels. */
export function nodalLines(
  colours: Vectors,
  start: i32,
  end: i32,
  heights: Vectors,
  slopes: Vectors,
  laterSlopes: Vectors,
  wavenumber: f32,
  pixelsPerMm: f32,
  halfWidth: f32,
  fullSlope: f32,
): void {
  const k2 = splat(wavenumber * wavenumber);
  for (let i = start; i < end; i++) {
    const now = heights[2 * i];
    const later = heights[2 * i + 1];
    const nowX = slopes[2 * i];
    const nowY = slopes[2 * i + 1];
    const laterX = laterSlopes[2 * i];
    const laterY = laterSlopes[2 * i + 1];
    const twice = splat(2) * (nowX * laterX + nowY * laterY + k2 * now * later);
    const gap =
      nowX * nowX +
      nowY * nowY -
      laterX * laterX -
      laterY * laterY +
      k2 * (now * now - later * later);
    // The cosine and the sine of half the angle that these two make, both times one factor.
    const larger = f32x4.sqrt(gap * gap + twice * twice) + f32x4.abs(gap);
    const positive = f32x4.gt(gap, splat(0));
    const cos = v128.bitselect(larger, twice, positive);
    const sin = v128.bitselect(twice, larger, positive);
    const x = cos * nowX + sin * laterX;
    const y = cos * nowY + sin * laterY;
    const steepness = f32x4.sqrt(x * x + y * y);
    const distance = (splat(pixelsPerMm) * f32x4.abs(cos * now + sin * later)) / steepness;
    const cover = clamp(splat(halfWidth) - distance, 0, 1);
    // Most pixels lie on no line.
    if (!v128.any_true(cover)) continue;
    const slope = steepness / (f32x4.sqrt(cos * cos + sin * sin) * splat(fullSlope));
    colours[i] = tinted(
      colours[i],
      WHITE,
      cover * smooth((slope - splat(0.004)) * splat(1 / 0.016)),
    );
  }
}

/** Turns greys into dots. `screen` is a cosine along the row, and `depth` is its size in this row. */
export function halftone(
  colours: Vectors,
  start: i32,
  end: i32,
  linear: Vectors,
  screen: Vectors,
  depth: f32,
  contrast: f32,
): void {
  for (let i = start; i < end; i++) {
    const white = splat(1.2) * lightOf(linear, colours[i]) - splat(0.6) - splat(depth) * screen[i];
    const grey = rounded(clamp(splat(127) + splat(contrast) * white, 0, 255));
    colours[i] = pixelsOf(grey, grey, grey);
  }
}

/** The heights of a tilted view, in pixels up the screen. */
export function raise(
  raised: Vectors,
  start: i32,
  end: i32,
  heights: Vectors,
  scale: f32,
  tallest: f32,
): void {
  for (let i = start; i < end; i++)
    raised[i] = clamp(splat(scale) * heights[2 * i], -tallest, tallest);
}

/** Shades a tilted view as `inRelief` in `picture.wgsl` does. `cos` and `sin` turn the slopes and exaggerate them. */
export function shadeRelief(
  colours: Vectors,
  start: i32,
  end: i32,
  slopes: Vectors,
  cos: f32,
  sin: f32,
  cosTilt: f32,
  sinTilt: f32,
  gloss: f32,
): void {
  for (let i = start; i < end; i++) {
    const right = splat(cos) * slopes[2 * i] - splat(sin) * slopes[2 * i + 1];
    const away = splat(sin) * slopes[2 * i] + splat(cos) * slopes[2 * i + 1];
    const upright = splat(1) / f32x4.sqrt(splat(1) + right * right + away * away);
    const facing = upright * (splat(0.5) * right + splat(0.26) * away + splat(0.82));
    const grazing = splat(1) - clamp(upright * (splat(sinTilt) * away + splat(cosTilt)), 0, 1);
    const shaded = tinted(colours[i], 0, clamp(splat(0.7) - splat(0.85) * facing, 0, 0.7));
    colours[i] = tinted(shaded, SKY, splat(gloss) * grazing * grazing * f32x4.sqrt(grazing));
  }
}
