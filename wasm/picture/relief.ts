/** The stencils and the B-spline that take a grid's heights to a row of pixels. */
import { splat, Vectors } from '../simd';
import { evens, fourAt, highHalves, lowHalves, odds, zipHigh, zipLow } from './lanes';

/** The sum of four arrays, each with its weight, and of a constant. */
export function weightedSum(
  sum: Vectors,
  vectors: i32,
  constant: f32,
  a: Vectors,
  ofA: f32,
  b: Vectors,
  ofB: f32,
  c: Vectors,
  ofC: f32,
  d: Vectors,
  ofD: f32,
): void {
  for (let i = 0; i < vectors; i++) {
    sum[i] =
      splat(ofA) * a[i] +
      splat(ofB) * b[i] +
      (splat(ofC) * c[i] + splat(constant)) +
      splat(ofD) * d[i];
  }
}

/** How much higher the cells `step` further on are than those `step` further back. */
function rise(heights: Vectors, cell: i32, step: i32): v128 {
  return fourAt(heights, cell + step) - fourAt(heights, cell - step);
}

/** The sum of the four neighbours. */
function around(heights: Vectors, cell: i32, up: i32): v128 {
  const beside = fourAt(heights, cell + 1) + fourAt(heights, cell - 1);
  return beside + fourAt(heights, cell + up) + fourAt(heights, cell - up);
}

function sharpened(heights: Vectors, cell: i32, up: i32): v128 {
  return (splat(10) * fourAt(heights, cell) - around(heights, cell, up)) * splat(1.0 / 6);
}

export function writeHeights(
  pairs: Vectors,
  now: Vectors,
  later: Vectors,
  row: i32,
  up: i32,
): void {
  for (let i = 0, cell = row * up; 2 * i < up; i += 2, cell += 4) {
    const first = sharpened(now, cell, up);
    const second = sharpened(later, cell, up);
    pairs[i] = zipLow(first, second);
    pairs[i + 1] = zipHigh(first, second);
  }
}

export function writeSlopes(
  pairs: Vectors,
  heights: Vectors,
  row: i32,
  up: i32,
  spacing: f32,
): void {
  const scale = splat(1 / (12 * spacing));
  for (let i = 0, cell = row * up; 2 * i < up; i += 2, cell += 4) {
    const rising = rise(heights, cell, up + 1);
    const falling = rise(heights, cell, 1 - up);
    const across = splat(12) * rise(heights, cell, 1) - splat(2) * rise(heights, cell, 2);
    const along = splat(12) * rise(heights, cell, up) - splat(2) * rise(heights, cell, 2 * up);
    const x = scale * (across - rising - falling);
    const y = scale * (along - rising + falling);
    pairs[i] = zipLow(x, y);
    pairs[i + 1] = zipHigh(x, y);
  }
}

/** `relief.ts` of the CPU's looks explains the gain. */
export function writeLevelledSlopes(
  pairs: Vectors,
  now: Vectors,
  later: Vectors,
  row: i32,
  up: i32,
  spacing: f32,
  lever: f32,
  wavenumber: f32,
): void {
  const ofBend = splat(lever / (spacing * spacing));
  const ofRise = splat((lever * wavenumber) / (2 * spacing));
  for (let i = 0, cell = row * up; 2 * i < up; i += 2, cell += 4) {
    let sum = splat(0);
    let x = sum;
    let y = sum;
    // The present comes last, so that its rises are left in `x` and `y`.
    for (let moment = 0; moment < 2; moment++) {
      const heights = moment ? now : later;
      const bend = ofBend * (around(heights, cell, up) - splat(4) * fourAt(heights, cell));
      x = rise(heights, cell, 1);
      y = rise(heights, cell, up);
      sum = sum + bend * bend + ofRise * ofRise * (x * x + y * y);
    }
    const gain = splat(0.5 / spacing) / f32x4.sqrt(splat(1) + splat(0.55) * sum);
    pairs[i] = zipLow(gain * x, gain * y);
    pairs[i + 1] = zipHigh(gain * x, gain * y);
  }
}

/** One pixel's pair, in two parts that are still to be added. */
function halfSums(pairs: Vectors, first: Vectors, weights: Vectors, pixel: i32): v128 {
  const at = 2 * load<i32>(changetype<usize>(first) + 4 * pixel);
  return fourAt(pairs, at) * weights[2 * pixel] + fourAt(pairs, at + 4) * weights[2 * pixel + 1];
}

/** Interpolates a row of cells' pairs. Each pixel has its first cell, and four weights, each given twice. */
export function interpolate(
  line: Vectors,
  start: i32,
  end: i32,
  pairs: Vectors,
  first: Vectors,
  weights: Vectors,
): void {
  for (let i = start; i < end; i++) {
    const a = halfSums(pairs, first, weights, 4 * i);
    const b = halfSums(pairs, first, weights, 4 * i + 1);
    const c = halfSums(pairs, first, weights, 4 * i + 2);
    const d = halfSums(pairs, first, weights, 4 * i + 3);
    const left = lowHalves(a, b) + highHalves(a, b);
    const right = lowHalves(c, d) + highHalves(c, d);
    line[2 * i] = evens(left, right);
    line[2 * i + 1] = odds(left, right);
  }
}
