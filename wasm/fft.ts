/**
 * Four Fourier transforms at once, one in each lane: Xₖ = Σ xₙ exp(−2πi·nk/N), for N of 64, 128 or 256.
 *
 * It is Stockham's method, which needs no bit reversal. Each pass takes short transforms, of four or eight
 * values, and multiplies their results by twiddle factors.
 */
import { Records } from './records';
import { splat } from './simd';

/** Four complex numbers. */
@unmanaged
export class Complex {
  re: v128;
  im: v128;

  @inline
  set(re: v128, im: v128): void {
    this.re = re;
    this.im = im;
  }
}

export type Line = Records<Complex>;

/** A row of the table that `simdTwiddlesOf` makes, in `physics/numerics/fft.ts`. */
@unmanaged
export class Twiddles {
  @inline
  cos(k: i32): v128 {
    return v128.load32_splat(changetype<usize>(this) + 8 * k);
  }

  @inline
  sin(k: i32): v128 {
    return v128.load32_splat(changetype<usize>(this) + 8 * k + 4);
  }

  /** The row that lies `rows` further on. */
  @inline
  skip(rows: i32): Twiddles {
    return changetype<Twiddles>(changetype<usize>(this) + 64 * rows);
  }
}

/** Transforms `line` in place, and overwrites `spare`, which is as long. */
export function fft(line: Line, spare: Line, twiddles: Twiddles, size: i32): void {
  // Each size has its own copy of the passes, in which every stride is a constant.
  if (size === 64) {
    Passes.pass(8, 64, 1, line, spare, twiddles);
    Passes.pass(8, 64, 8, spare, line, twiddles);
  } else if (size === 128) {
    Passes.pass(4, 128, 1, line, spare, twiddles);
    Passes.pass(4, 128, 4, spare, line, twiddles);
    Passes.pass(8, 128, 16, line, line, twiddles);
  } else {
    Passes.pass(4, 256, 1, line, spare, twiddles);
    Passes.pass(8, 256, 4, spare, line, twiddles);
    Passes.pass(8, 256, 32, line, line, twiddles);
  }
}

class Passes {
  /**
   * `stride` is the product of the earlier passes' radices. The last pass writes each short transform where
   * it read it, so it alone may have one line as both `from` and `to`.
   */
  @inline
  static pass(radix: i32, size: i32, stride: i32, from: Line, to: Line, table: Twiddles): void {
    const gap = size / radix;
    // The first row's factors are all 1.
    for (let n = 0; n < stride; n++) {
      if (radix === 4) Passes.radix4(from.skip(n), gap, to.skip(n), stride, table, false);
      else Passes.radix8(from.skip(n), gap, to.skip(n), stride, table, false);
    }
    for (let n = stride; n < gap; n++) {
      const row = n & -stride;
      const out = to.skip(n + (radix - 1) * row);
      if (radix === 4) Passes.radix4(from.skip(n), gap, out, stride, table.skip(row), true);
      else Passes.radix8(from.skip(n), gap, out, stride, table.skip(row), true);
    }
  }

  /** Reads values that lie `gap` apart. Result k goes to `to[k * stride]`, times its factor if `turned`. */
  @inline
  static radix4(from: Line, gap: i32, to: Line, stride: i32, row: Twiddles, turned: bool): void {
    const sumRe = from[0].re + from[2 * gap].re;
    const differenceRe = from[0].re - from[2 * gap].re;
    const sumIm = from[0].im + from[2 * gap].im;
    const differenceIm = from[0].im - from[2 * gap].im;
    const oddRe = from[gap].re + from[3 * gap].re;
    const crossIm = from[3 * gap].re - from[gap].re;
    const oddIm = from[gap].im + from[3 * gap].im;
    const crossRe = from[gap].im - from[3 * gap].im;
    Passes.put(to, stride, row, turned, 0, sumRe + oddRe, sumIm + oddIm);
    Passes.put(to, stride, row, turned, 2, sumRe - oddRe, sumIm - oddIm);
    Passes.put(to, stride, row, turned, 1, differenceRe + crossRe, differenceIm + crossIm);
    Passes.put(to, stride, row, turned, 3, differenceRe - crossRe, differenceIm - crossIm);
  }

  /** With sₙ = xₙ + xₙ₊₄ and dₙ = xₙ − xₙ₊₄, the even results come from s, and the odd ones from d. */
  @inline
  static radix8(from: Line, gap: i32, to: Line, stride: i32, row: Twiddles, turned: bool): void {
    const far = from.skip(4 * gap);
    const s0Re = from[0].re + far[0].re;
    const d0Re = from[0].re - far[0].re;
    const s0Im = from[0].im + far[0].im;
    const d0Im = from[0].im - far[0].im;
    const s2Re = from[2 * gap].re + far[2 * gap].re;
    const d2Re = from[2 * gap].re - far[2 * gap].re;
    const s2Im = from[2 * gap].im + far[2 * gap].im;
    const d2Im = from[2 * gap].im - far[2 * gap].im;
    const s1Re = from[gap].re + far[gap].re;
    const d1Re = from[gap].re - far[gap].re;
    const s1Im = from[gap].im + far[gap].im;
    const d1Im = from[gap].im - far[gap].im;
    const s3Re = from[3 * gap].re + far[3 * gap].re;
    const d3Re = from[3 * gap].re - far[3 * gap].re;
    const s3Im = from[3 * gap].im + far[3 * gap].im;
    const d3Im = from[3 * gap].im - far[3 * gap].im;

    Passes.join(to, stride, row, turned, 0, s0Re + s2Re, s0Im + s2Im, s1Re + s3Re, s1Im + s3Im);
    Passes.join(to, stride, row, turned, 2, s0Re - s2Re, s0Im - s2Im, s1Im - s3Im, s3Re - s1Re);

    // p = (d₁ − d₃)/√2 and q = (d₁ + d₃)/√2.
    const root = splat(Mathf.SQRT1_2);
    const pRe = root * (d1Re - d3Re);
    const pIm = root * (d1Im - d3Im);
    const qRe = root * (d1Re + d3Re);
    const qIm = root * (d1Im + d3Im);
    Passes.join(to, stride, row, turned, 1, d0Re + d2Im, d0Im - d2Re, pRe + qIm, pIm - qRe);
    Passes.join(to, stride, row, turned, 7, d0Re - d2Im, d0Im + d2Re, pRe - qIm, pIm + qRe);
  }

  /** Of eight results, number k is a + b, and the one four away is a − b. */
  @inline
  static join(
    to: Line,
    stride: i32,
    row: Twiddles,
    turned: bool,
    k: i32,
    aRe: v128,
    aIm: v128,
    bRe: v128,
    bIm: v128,
  ): void {
    Passes.put(to, stride, row, turned, k, aRe + bRe, aIm + bIm);
    Passes.put(to, stride, row, turned, k ^ 4, aRe - bRe, aIm - bIm);
  }

  @inline
  static put(to: Line, stride: i32, row: Twiddles, turned: bool, k: i32, re: v128, im: v128): void {
    if (k === 0 || !turned) {
      to[k * stride].set(re, im);
    } else {
      const cos = row.cos(k);
      const sin = row.sin(k);
      to[k * stride].set(re * cos - im * sin, im * cos + re * sin);
    }
  }
}
