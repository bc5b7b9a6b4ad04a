/**
 * What all kernels share. A vector is a `v128` of four floats, unless a comment says otherwise.
 *
 * The compiler inlines short functions by itself. A long one that must be inlined is written as a method
 * with `@inline`, since the formatter and the linter allow no decorator on a plain function.
 */

export const VECTOR_BYTES = 16;

/** An address in memory, read as an array of vectors. It has no length, and nothing is checked. */
@unmanaged
export class Vectors {
  @inline
  @operator('[]')
  get(index: i32): v128 {
    return v128.load(changetype<usize>(this) + index * VECTOR_BYTES);
  }

  @inline
  @operator('[]=')
  set(index: i32, value: v128): void {
    v128.store(changetype<usize>(this) + index * VECTOR_BYTES, value);
  }

  /** The same memory, starting `count` vectors further on. */
  @inline
  skip(count: i32): Vectors {
    return changetype<Vectors>(changetype<usize>(this) + count * VECTOR_BYTES);
  }
}

/** A vector that holds `value` four times. */
export function splat(value: f32): v128 {
  return f32x4.splat(value);
}

/** One instruction on x86, where `f32x4.min` takes eight. If either value is NaN, the result is `a`. */
export function minOf(a: v128, b: v128): v128 {
  return f32x4.pmin(a, b);
}

export function maxOf(a: v128, b: v128): v128 {
  return f32x4.pmax(a, b);
}

export function largestLane(vector: v128): f32 {
  const halves = maxOf(vector, f32x4.shuffle(vector, vector, 2, 3, 0, 1));
  return max(f32x4.extract_lane(halves, 0), f32x4.extract_lane(halves, 1));
}
