/**
 * Takes two fields from waves to rings and back: a sum over the waves of each order, and an FFT round each
 * ring. `ofA` and `ofB` are the tables of the radial parts for the two fields.
 */
import { fft, Line } from '../fft';
import { splat, Vectors } from '../simd';
import {
  bands,
  firstOf,
  lines,
  orderCount,
  Pairs,
  points,
  Sheet,
  twiddles,
  weights,
} from './layout';

/** Fills `line` with a + ib along one band. */
export function toRings(from: Pairs, ofA: Vectors, ofB: Vectors, band: i32, line: Line): void {
  const end = line.skip(points);
  const stride = bands;
  memory.fill(changetype<usize>(line[orderCount]), 0, 32 * (points - 2 * orderCount + 1));
  for (let m = 0, wave = 0, at = band; m < orderCount; m++) {
    let aRe = splat(0);
    let aIm = splat(0);
    let bRe = splat(0);
    let bIm = splat(0);
    for (const last = firstOf(m + 1); wave < last; wave++, at += stride) {
      const pair = from[wave];
      const a = ofA[at];
      const b = ofB[at];
      aRe = aRe + a * splat(pair.aRe);
      aIm = aIm + a * splat(pair.aIm);
      bRe = bRe + b * splat(pair.bRe);
      bIm = bIm + b * splat(pair.bIm);
    }
    // The inverse transform is the forward one, with each order put at minus its number.
    if (m > 0) end[-m].set(aRe - bIm, aIm + bRe);
    line[m].set(aRe + bIm, bRe - aIm);
  }
  fft(line, lines.skip(3 * points), twiddles, points);
}

/** Splits a + ib along one band into its orders, times the band's weights. It overwrites `line`. */
export function toSheet(line: Line, band: i32, sheet: Sheet): void {
  const scale = weights[band] * splat(0.5 / f32(points));
  fft(line, lines.skip(3 * points), twiddles, points);
  for (let m = 0; m < orderCount; m++) {
    const own = line[m];
    const mirror = line[-m & (points - 1)];
    const harmonic = sheet[m * bands + band];
    harmonic.aRe = scale * (own.re + mirror.re);
    harmonic.aIm = scale * (own.im - mirror.im);
    harmonic.bRe = scale * (own.im + mirror.im);
    harmonic.bIm = scale * (mirror.re - own.re);
  }
}

/** Projects a whole sheet on the waves. */
export function toWaves(sheet: Sheet, ofA: Vectors, ofB: Vectors, to: Pairs): void {
  const count = bands;
  for (let m = 0, wave = 0, at = 0; m < orderCount; m++) {
    const row = sheet.skip(m * count);
    for (const last = firstOf(m + 1); wave < last; wave++) {
      let aRe = splat(0);
      let aIm = splat(0);
      let bRe = splat(0);
      let bIm = splat(0);
      for (let band = 0; band < count; band++, at++) {
        const harmonic = row[band];
        const a = ofA[at];
        const b = ofB[at];
        aRe = aRe + a * harmonic.aRe;
        aIm = aIm + a * harmonic.aIm;
        bRe = bRe + b * harmonic.bRe;
        bIm = bIm + b * harmonic.bIm;
      }
      // Each lane of the result is the sum of one vector's lanes.
      const a = f32x4.shuffle(aRe, aIm, 0, 4, 1, 5) + f32x4.shuffle(aRe, aIm, 2, 6, 3, 7);
      const b = f32x4.shuffle(bRe, bIm, 0, 4, 1, 5) + f32x4.shuffle(bRe, bIm, 2, 6, 3, 7);
      changetype<Vectors>(to)[wave] =
        f32x4.shuffle(a, b, 0, 1, 4, 5) + f32x4.shuffle(a, b, 2, 3, 6, 7);
    }
  }
}
