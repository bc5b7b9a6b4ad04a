/**
 * Takes fields from modes to cells and back.
 *
 * Transformed upwards only, a field is a *sheet*: for each row of cells, a complex number for each i
 * from 0 to the reach. The columns beyond hold no mode, and are never worked on. Two sheets then
 * share each transform across, as its real and imaginary parts. Going up, the four lanes are
 * neighbouring columns; going across, they are neighbouring rows.
 *
 * The inverse transform is the forward one, with each mode put at minus its number.
 */
import { Complex, fft, Line } from '../fft';
import { splat, Vectors } from '../simd';
import { lines, modesOf, reach, sheetOf, size, spare, twiddles, width } from './layout';

/** Clears the wavenumbers that are beyond the reach. */
function clearGap(line: Line): void {
  memory.fill(changetype<usize>(line[reach + 1]), 0, (size - 2 * reach - 1) * offsetof<Complex>());
}

function copy(from: Line, to: Line, count: i32): void {
  memory.copy(changetype<usize>(to), changetype<usize>(from), count * offsetof<Complex>());
}

class Transpose {
  /** Lane i of number j becomes lane j of number i, for four complex numbers. */
  @inline
  static four(from: Line, to: Line): void {
    Transpose.part(changetype<Vectors>(from), changetype<Vectors>(to));
    Transpose.part(changetype<Vectors>(from).skip(1), changetype<Vectors>(to).skip(1));
  }

  @inline
  static part(from: Vectors, to: Vectors): void {
    const a = from[0];
    const b = from[2];
    const c = from[4];
    const d = from[6];
    const lowNear = f32x4.shuffle(a, b, 0, 4, 1, 5);
    const lowFar = f32x4.shuffle(c, d, 0, 4, 1, 5);
    const highNear = f32x4.shuffle(a, b, 2, 6, 3, 7);
    const highFar = f32x4.shuffle(c, d, 2, 6, 3, 7);
    to[0] = f32x4.shuffle(lowNear, lowFar, 0, 1, 4, 5);
    to[2] = f32x4.shuffle(lowNear, lowFar, 2, 3, 6, 7);
    to[4] = f32x4.shuffle(highNear, highFar, 0, 1, 4, 5);
    to[6] = f32x4.shuffle(highNear, highFar, 2, 3, 6, 7);
  }
}

/** Transposes one square of four by four for each band. The squares lie these many numbers apart. */
function transposeBands(from: Line, fromStride: i32, to: Line, toStride: i32): void {
  for (let left = size >> 2; left > 0; left--) {
    Transpose.four(from, to);
    from = from.skip(fromStride);
    to = to.skip(toStride);
  }
}

export function modesToSheet(field: i32): void {
  const line = lines;
  const top = reach;
  const end = line.skip(size);
  // It points at j = 0.
  let modes = modesOf(field).skip(top);
  for (let column = 0; column < width; column += 4) {
    clearGap(line);
    line[0].set(modes[0].re, modes[0].im);
    for (let j = 1; j <= top; j++) {
      end[-j].set(modes[j].re, modes[j].im);
      line[j].set(modes[-j].re, modes[-j].im);
    }
    fft(line, spare, twiddles, size);
    transposeBands(line, 4, sheetOf(field, 0).skip(column), width);
    modes = modes.skip(2 * top + 1);
  }
}

export function sheetToModes(sheet: i32, field: i32): void {
  let modes = modesOf(field);
  for (let column = 0; column < width; column += 4) {
    transposeBands(sheetOf(sheet, 0).skip(column), width, lines, 4);
    fft(lines, spare, twiddles, size);
    copy(lines.skip(size - reach), modes, reach);
    copy(lines, modes.skip(reach), reach + 1);
    modes = modes.skip(2 * reach + 1);
  }
}

/** Fills `line` with a + ib along one band, where a is this field and b is the next. */
export function sheetsToCells(field: i32, band: i32, line: Line): void {
  const a = sheetOf(field, band);
  const b = sheetOf(field + 1, band);
  const end = line.skip(size);
  clearGap(line);
  line[0].set(a[0].re + a[0].re, b[0].re + b[0].re);
  for (let i = 1, top = reach; i <= top; i++) {
    const aRe = a[i].re;
    const aIm = a[i].im;
    const bRe = b[i].re;
    const bIm = b[i].im;
    end[-i].set(aRe - bIm, aIm + bRe);
    // The mirror has the same sum of the conjugates.
    line[i].set(aRe + bIm, bRe - aIm);
  }
  fft(line, spare, twiddles, size);
}

/** The reverse of `sheetsToCells`. It overwrites `line`. */
export function cellsToSheets(line: Line, field: i32, band: i32): void {
  const a = sheetOf(field, band);
  const b = sheetOf(field + 1, band);
  const end = line.skip(size);
  const scale = splat(0.5 / f32(size * size));
  fft(line, spare, twiddles, size);
  a[0].set((scale + scale) * line[0].re, splat(0));
  b[0].set((scale + scale) * line[0].im, splat(0));
  for (let i = 1, top = reach; i <= top; i++) {
    const re = line[i].re;
    const im = line[i].im;
    const mirrorRe = end[-i].re;
    const mirrorIm = end[-i].im;
    a[i].set(scale * (re + mirrorRe), scale * (im - mirrorIm));
    b[i].set(scale * (im + mirrorIm), scale * (mirrorRe - re));
  }
}
