/** Takes the slope from the waves to circles by FFT, and from there to a square grid by cubic interpolation. */
import { fft, Line } from '../fft';
import { splat } from '../simd';
import {
  amplitudes,
  CIRCLE_LENGTH,
  circles,
  firstOf,
  lines,
  MOMENTS,
  orderCount,
  parts,
  POINTS,
  radii,
  twiddles,
  waveCount,
} from './layout';

/** The weights of four samples, at 0, 1, 2 and 3, in the cubic through them. */
export function cubicWeights(at: f32): v128 {
  const x = splat(at);
  const product = (x - f32x4(1, 0, 0, 0)) * (x - f32x4(2, 2, 1, 1)) * (x - f32x4(3, 3, 3, 2));
  return product / f32x4(-6, 2, -2, 6);
}

/** Writes `count` slopes, each a weighted sum from the four lines. */
export function mix(weights: v128, a: Line, b: Line, c: Line, d: Line, to: Line, count: i32): void {
  const ofA = splat(f32x4.extract_lane(weights, 0));
  const ofB = splat(f32x4.extract_lane(weights, 1));
  const ofC = splat(f32x4.extract_lane(weights, 2));
  const ofD = splat(f32x4.extract_lane(weights, 3));
  for (let at = 0; at < count; at++) {
    to[at].set(
      ofA * a[at].re + ofB * b[at].re + ofC * c[at].re + ofD * d[at].re,
      ofA * a[at].im + ofB * b[at].im + ofC * c[at].im + ofD * d[at].im,
    );
  }
}

/** The same from four lines that lie `gap` apart. */
function mixMoments(weights: v128, from: Line, gap: i32, to: Line): void {
  mix(weights, from, from.skip(gap), from.skip(2 * gap), from.skip(3 * gap), to, MOMENTS);
}

/** `lean` is added to the outward slope on the rim, and in proportion to the radius elsewhere. */
export function sumOnCircles(lean: f32): void {
  const line = lines;
  for (let circle = 0; circle < radii; circle++) {
    const sizes = parts.skip(circle * waveCount);
    for (let moment = 0; moment < MOMENTS; moment++) {
      const waves = amplitudes.skip(moment * waveCount);
      memory.fill(changetype<usize>(line), 0, 32 * POINTS);
      // The inverse transform is the forward one, with each order put at minus its number.
      line[POINTS - 1].re = splat((lean * f32(circle)) / f32(radii - 1));
      for (let m = 0, wave = 0; m < orderCount; m++) {
        const own = line[POINTS - 1 - m];
        let ownRe = own.re;
        let ownIm = splat(0);
        let mirrorRe = splat(0);
        let mirrorIm = splat(0);
        for (const last = firstOf(m + 1); wave < last; wave++) {
          const ofOwn = splat(sizes[wave].own);
          const ofMirror = splat(sizes[wave].mirror);
          ownRe = ownRe + ofOwn * waves[wave].re;
          ownIm = ownIm + ofOwn * waves[wave].im;
          mirrorRe = mirrorRe + ofMirror * waves[wave].re;
          mirrorIm = mirrorIm - ofMirror * waves[wave].im;
        }
        own.set(ownRe, ownIm);
        if (m > 0) line[m - 1].set(mirrorRe, mirrorIm);
      }
      fft(line, line.skip(POINTS), twiddles, POINTS);
      const to = circles.skip(circle * CIRCLE_LENGTH * MOMENTS + moment);
      for (let point = 0; point < CIRCLE_LENGTH; point++) {
        const slope = line[point & (POINTS - 1)];
        to[point * MOMENTS].set(slope.re, slope.im);
      }
    }
  }
}

/** Writes the slopes at a point, given in radii along axes that are turned by `turn` radians from the dish's. */
export function slopesAt(x: f32, y: f32, turn: f32, to: Line): void {
  const out = Mathf.sqrt(x * x + y * y) * f32(radii - 1);
  const circle = max(0, min(i32(out) - 1, radii - 4));
  const round = f32(POINTS) * ((Mathf.atan2(y, x) - turn) / (2 * Mathf.PI) + 2);
  const point = i32(round) - 1;
  const weights = cubicWeights(round - f32(point));
  const from = circles.skip((circle * CIRCLE_LENGTH + (point & (POINTS - 1))) * MOMENTS);
  for (let i = 0; i < 4; i++)
    mixMoments(weights, from.skip(i * CIRCLE_LENGTH * MOMENTS), MOMENTS, lines.skip(i * MOMENTS));
  mixMoments(cubicWeights(out - f32(circle)), lines, MOMENTS, to);
}
