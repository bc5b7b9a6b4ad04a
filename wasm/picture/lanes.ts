/** Moves numbers between lanes, and reads a different address for each lane. */
import { maxOf, minOf, splat, Vectors } from '../simd';

/** Adding this to a float of under 2²² leaves the nearest integer in the sum's lowest bits. */
const ROUNDER: f32 = 12582912;

/** The nearest integers. It takes two instructions on x86, where `i32x4.trunc_sat_f32x4_s` takes seven. */
export function rounded(values: v128): v128 {
  return i32x4.sub(values + splat(ROUNDER), splat(ROUNDER));
}

/** NaN gives `low`, so the result is always safe to make an address from. */
export function clamp(values: v128, low: f32, high: f32): v128 {
  return minOf(splat(high), maxOf(splat(low), values));
}

/** Rises smoothly from 0 to 1 as `share` does. */
export function smooth(share: v128): v128 {
  const t = clamp(share, 0, 1);
  return t * t * (splat(3) - t - t);
}

/** The columns of the four pixels in a row's vector. */
export function columnsOf(vector: i32): v128 {
  return splat(4 * f32(vector)) + f32x4(0, 1, 2, 3);
}

export function evens(a: v128, b: v128): v128 {
  return v128.shuffle<f32>(a, b, 0, 2, 4, 6);
}

export function odds(a: v128, b: v128): v128 {
  return v128.shuffle<f32>(a, b, 1, 3, 5, 7);
}

export function zipLow(a: v128, b: v128): v128 {
  return v128.shuffle<f32>(a, b, 0, 4, 1, 5);
}

export function zipHigh(a: v128, b: v128): v128 {
  return v128.shuffle<f32>(a, b, 2, 6, 3, 7);
}

export function lowHalves(a: v128, b: v128): v128 {
  return v128.shuffle<f64>(a, b, 0, 2);
}

export function highHalves(a: v128, b: v128): v128 {
  return v128.shuffle<f64>(a, b, 1, 3);
}

/** The four numbers that start at any index of an array of numbers. */
export function fourAt(array: Vectors, index: i32): v128 {
  return v128.load(changetype<usize>(array) + 4 * index);
}

/** The addresses of four numbers in an array. */
export function addressesOf(array: Vectors, indices: v128): v128 {
  return i32x4.add(i32x4.splat(changetype<i32>(array)), i32x4.shl(indices, 2));
}

export function gather(array: Vectors, indices: v128): v128 {
  const at = addressesOf(array, indices);
  let values = v128.load32_zero(i32x4.extract_lane(at, 0));
  values = v128.load32_lane(i32x4.extract_lane(at, 1), values, 1);
  values = v128.load32_lane(i32x4.extract_lane(at, 2), values, 2);
  return v128.load32_lane(i32x4.extract_lane(at, 3), values, 3);
}

/** The two numbers at each of the first two addresses. */
export function lowPairs(at: v128): v128 {
  return v128.load64_lane(
    i32x4.extract_lane(at, 1),
    v128.load64_zero(i32x4.extract_lane(at, 0)),
    1,
  );
}

export function highPairs(at: v128): v128 {
  return v128.load64_lane(
    i32x4.extract_lane(at, 3),
    v128.load64_zero(i32x4.extract_lane(at, 2)),
    1,
  );
}
