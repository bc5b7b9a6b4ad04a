/** The fast Fourier transform, of lengths that are powers of two. */

/** Xₖ = Σ xₙ exp(∓2πi·nk/N), in place. Neither direction divides by N. */
export class Fft {
  private readonly reversed: Uint32Array;
  private readonly cosines: Float64Array;
  private readonly sines: Float64Array;

  constructor(readonly size: number) {
    const spare = Math.clz32(size) + 1;
    if (size !== 2 ** (32 - spare)) throw new RangeError(`${size} is not a power of two`);
    this.reversed = new Uint32Array(size);
    for (let i = 1; i < size; i++) {
      this.reversed[i] = (this.reversed[i >> 1] >> 1) | (i & 1 ? size >> 1 : 0);
    }
    const angles = Float64Array.from({ length: size / 2 }, (_, i) => (2 * Math.PI * i) / size);
    this.cosines = angles.map(Math.cos);
    this.sines = angles.map(Math.sin);
  }

  /** Transforms the `size` values that begin at `first` and lie `stride` apart. */
  line(re: Float64Array, im: Float64Array, first: number, stride: number, inverse: boolean): void {
    const { size, reversed, cosines, sines } = this;
    for (let i = 0; i < size; i++) {
      if (i >= reversed[i]) continue;
      const a = first + i * stride;
      const b = first + reversed[i] * stride;
      const keptRe = re[a];
      const keptIm = im[a];
      re[a] = re[b];
      im[a] = im[b];
      re[b] = keptRe;
      im[b] = keptIm;
    }
    for (let half = 1; half < size; half *= 2) {
      const skip = size / (2 * half);
      for (let k = 0; k < half; k++) {
        const cos = cosines[k * skip];
        const sin = inverse ? sines[k * skip] : -sines[k * skip];
        for (let i = k; i < size; i += 2 * half) {
          const a = first + i * stride;
          const b = a + half * stride;
          const turnedRe = cos * re[b] - sin * im[b];
          const turnedIm = cos * im[b] + sin * re[b];
          re[b] = re[a] - turnedRe;
          im[b] = im[a] - turnedIm;
          re[a] += turnedRe;
          im[a] += turnedIm;
        }
      }
    }
  }

  /** Transforms `size` rows of `size` values. */
  plane(re: Float64Array, im: Float64Array, inverse: boolean = false): void {
    const { size } = this;
    for (let row = 0; row < size; row++) this.line(re, im, row * size, 1, inverse);
    for (let column = 0; column < size; column++) this.line(re, im, column, size, inverse);
  }
}
