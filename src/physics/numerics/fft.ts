/** The fast Fourier transform, of lengths that are powers of two. */

/** Joins single values into transforms of two. */
function pair(line: Float64Array): void {
  for (let at = 0; at < line.length; at += 4) {
    const re = line[at + 2];
    const im = line[at + 3];
    line[at + 2] = line[at] - re;
    line[at + 3] = line[at + 1] - im;
    line[at] += re;
    line[at + 1] += im;
  }
}

/** Joins each four transforms, `span` floats long, into one. */
function join(line: Float64Array, span: number, twiddles: Float64Array): void {
  const { length } = line;
  const skip = (length / (4 * span)) | 0;
  for (let k = 0; k < span; k += 2) {
    const twiddle = k * skip;
    const cos1 = twiddles[twiddle];
    const sin1 = twiddles[twiddle + 1];
    const cos2 = twiddles[2 * twiddle];
    const sin2 = twiddles[2 * twiddle + 1];
    const cos3 = twiddles[3 * twiddle];
    const sin3 = twiddles[3 * twiddle + 1];
    for (let a = k; a < length; a += 4 * span) {
      const b = a + span;
      const c = b + span;
      const d = c + span;
      // With the bits reversed, the second of the four holds the values numbered 4n + 2.
      const bRe = cos2 * line[b] - sin2 * line[b + 1];
      const bIm = cos2 * line[b + 1] + sin2 * line[b];
      const cRe = cos1 * line[c] - sin1 * line[c + 1];
      const cIm = cos1 * line[c + 1] + sin1 * line[c];
      const dRe = cos3 * line[d] - sin3 * line[d + 1];
      const dIm = cos3 * line[d + 1] + sin3 * line[d];
      const aRe = line[a];
      const aIm = line[a + 1];
      line[a] = aRe + bRe + (cRe + dRe);
      line[c] = aRe + bRe - (cRe + dRe);
      line[a + 1] = aIm + bIm + (cIm + dIm);
      line[c + 1] = aIm + bIm - (cIm + dIm);
      line[b] = aRe - bRe + (cIm - dIm);
      line[d] = aRe - bRe - (cIm - dIm);
      line[b + 1] = aIm - bIm - (cRe - dRe);
      line[d + 1] = aIm - bIm + (cRe - dRe);
    }
  }
}

/** The twiddle factors exp(−2πi·n/size) for each n, as real and imaginary parts side by side. */
export function turnsOf(size: number): Float64Array {
  return Float64Array.from({ length: 2 * size }, (_, i) =>
    (i % 2 ? Math.sin : Math.cos)((-2 * Math.PI * (i >> 1)) / size),
  );
}

/** The table that `wasm/fft.ts` reads. Row n holds exp(−2πi·nk/size) for each k below 8. */
export function simdTwiddlesOf(size: number): Float32Array {
  const turns = turnsOf(size);
  return Float32Array.from({ length: 4 * size }, (_, at) => {
    const [row, k] = [at >> 4, (at >> 1) & 7];
    return turns[2 * ((row * k) % size) + (at & 1)];
  });
}

/** Xₖ = Σ xₙ exp(∓2πi·nk/N). Neither direction divides by N. */
export class Fft {
  /** Where xₙ goes in the line: n with its bits reversed, and doubled. */
  private readonly slots: Int32Array;
  private readonly twiddles: Float64Array;
  /** Real and imaginary parts, side by side. */
  private readonly work: Float64Array;

  constructor(readonly size: number) {
    if (size & (size - 1)) throw new RangeError(`${size} is not a power of two`);
    this.slots = new Int32Array(size);
    for (let i = 1; i < size; i++)
      this.slots[i] = ((this.slots[i >> 1] >> 2) << 1) | (i & 1 ? size : 0);
    this.twiddles = turnsOf(size);
    this.work = new Float64Array(2 * size);
  }

  /** Transforms, in place, the `size` values that begin at `first` and lie `stride` apart. */
  line(re: Float64Array, im: Float64Array, first: number, stride: number, inverse: boolean): void {
    const { size, slots, work } = this;
    for (let n = 0; n < size; n++) {
      // The inverse is the same sum, with xₙ put at −n.
      const slot = slots[(inverse ? -n : n) & (size - 1)];
      work[slot] = re[first + n * stride];
      work[slot + 1] = im[first + n * stride];
    }
    const oddPower = Math.clz32(size) % 2 === 0;
    if (oddPower) pair(work);
    for (let span = oddPower ? 4 : 2; span < work.length; span *= 4)
      join(work, span, this.twiddles);
    for (let k = 0; k < size; k++) {
      re[first + k * stride] = work[2 * k];
      im[first + k * stride] = work[2 * k + 1];
    }
  }

  /** Transforms `size` rows of `size` values. */
  plane(re: Float64Array, im: Float64Array, inverse: boolean = false): void {
    const { size } = this;
    for (let row = 0; row < size; row++) this.line(re, im, row * size, 1, inverse);
    for (let column = 0; column < size; column++) this.line(re, im, column, size, inverse);
  }
}
