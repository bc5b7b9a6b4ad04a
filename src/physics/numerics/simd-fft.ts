/** Four Fourier transforms at once: Xₖ = Σ xₙ exp(−2πi·nk/N). */
import { turnsOf } from './fft.ts';
import type { F32x4, Pointer, KernelBuilder } from './simd.ts';

/** Real and imaginary parts. */
export type Pair = readonly [F32x4, F32x4];

export function loadPair(pointer: Pointer, offset: number): Pair {
  return [pointer.load(offset), pointer.load(offset + 1)];
}

export function storePair(pointer: Pointer, offset: number, [re, im]: Pair): void {
  pointer.store(offset, re);
  pointer.store(offset + 1, im);
}

function plus(a: Pair, b: Pair): Pair {
  return [a[0].plus(b[0]), a[1].plus(b[1])];
}

function minus(a: Pair, b: Pair): Pair {
  return [a[0].minus(b[0]), a[1].minus(b[1])];
}

function times([re, im]: Pair, cos: F32x4 | number, sin: F32x4 | number): Pair {
  return [re.times(cos).minus(im.times(sin)), im.times(cos).plus(re.times(sin))];
}

/** Times exp(−2πi·share). */
function rotated([re, im]: Pair, share: number): Pair {
  if (share === 0) return [re, im];
  const [cos, sin] = [Math.cos(2 * Math.PI * share), Math.sin(2 * Math.PI * share)];
  if (share === 1 / 8) return [re.plus(im).times(cos), im.minus(re).times(cos)];
  if (share === 3 / 8) return [im.minus(re).times(sin), re.plus(im).times(cos)];
  return times([re, im], cos, -sin);
}

/** A transform written out in full, by the split-radix method. */
function transform(size: number, valueAt: (n: number) => Pair): Pair[] {
  if (size === 1) return [valueAt(0)];
  if (size === 2) {
    const [a, b] = [valueAt(0), valueAt(1)];
    return [plus(a, b), minus(a, b)];
  }
  const quarter = size / 4;
  const result = transform(size / 2, (n) => valueAt(2 * n));
  const [first, third] = [1, 3].map((odd) => transform(quarter, (n) => valueAt(4 * n + odd)));
  for (let k = 0; k < quarter; k++) {
    const [a, b] = [rotated(first[k], k / size), rotated(third[k], (3 * k) / size)];
    const [sum, gap] = [plus(a, b), minus(a, b)];
    const [near, far] = [result[k], result[k + quarter]];
    result[k] = plus(near, sum);
    result[k + 2 * quarter] = minus(near, sum);
    result[k + quarter] = [far[0].plus(gap[1]), far[1].minus(gap[0])];
    result[k + 3 * quarter] = [far[0].minus(gap[1]), far[1].plus(gap[0])];
  }
  return result;
}

/** The length of the short transforms in the first pass. The second has the other factor. */
function factorOf(size: number): number {
  return size > 128 ? 16 : 8;
}

/**
 * Two passes of short transforms, from a line to a spare one and back. A long transform written out in
 * full overflows the processor's cache of instructions, and takes twice as long.
 */
export function passKernels(size: number): Record<'firstPass' | 'secondPass', KernelBuilder> {
  const first = factorOf(size);
  const second = size / first;
  return {
    firstPass: (kernel, line, spare, twiddles) =>
      kernel.repeat(second, [2, 2 * first, 2 * first], () =>
        transform(first, (n) => loadPair(line, 2 * second * n)).forEach((pair, k) =>
          storePair(spare, 2 * k, k === 0 ? pair : times(pair, ...loadPair(twiddles, 2 * k))),
        ),
      ),
    secondPass: (kernel, spare, line) =>
      kernel.repeat(first, [2, 2], () =>
        transform(second, (n) => loadPair(spare, 2 * first * n)).forEach((pair, k) =>
          storePair(line, 2 * first * k, pair),
        ),
      ),
  };
}

/** The floats of the first pass's `twiddles`, which take as much memory as a line. */
export function passTwiddles(size: number): Float32Array {
  const [first, twiddles] = [factorOf(size), turnsOf(size)];
  return Float32Array.from({ length: 8 * size }, (_, at) => {
    const offset = at >> 3;
    return twiddles[2 * Math.floor(offset / first) * (offset % first) + ((at >> 2) & 1)];
  });
}

/** Lane i of vector j becomes lane j of vector i. */
export function transposed([a, b, c, d]: readonly F32x4[]): F32x4[] {
  return [0, 2].flatMap((lane) => {
    const picks = [lane, lane + 4, lane + 1, lane + 5];
    const [near, far] = [a.shuffle(b, picks), c.shuffle(d, picks)];
    return [near.shuffle(far, [0, 1, 4, 5]), near.shuffle(far, [2, 3, 6, 7])];
  });
}
