/** Vectors of four pixels, as the little-endian words that ImageData holds. */
import { gather, rounded } from './lanes';
import { Vectors } from '../simd';

export const OPAQUE = 255 << 24;

/** Each colour is integers from 0 to 255. */
export function pixelsOf(red: v128, green: v128, blue: v128): v128 {
  const colours = v128.or(red, v128.or(i32x4.shl(green, 8), i32x4.shl(blue, 16)));
  return v128.or(colours, i32x4.splat(OPAQUE));
}

export function lowestByte(words: v128): v128 {
  return v128.and(words, i32x4.splat(255));
}

/** The light that each pixel's lowest byte stands for. */
export function lightOf(linear: Vectors, pixels: v128): v128 {
  return gather(linear, lowestByte(pixels));
}

/** Puts each integer in both 16-bit halves of its lane. */
export function doubled(shares: v128): v128 {
  return v128.or(shares, i32x4.shl(shares, 16));
}

/** Red and blue in 16-bit lanes, times `doubled` weights. The weights of a sum must add up to 256. */
export function redAndBlue(pixels: v128, weights: v128): v128 {
  return i16x8.mul(v128.and(pixels, i16x8.splat(255)), weights);
}

export function greenAndAlpha(pixels: v128, weights: v128): v128 {
  return i16x8.mul(i16x8.shr_u(pixels, 8), weights);
}

/** Rounds sums of those two to pixels. */
export function fromSums(outer: v128, inner: v128): v128 {
  const half = i16x8.splat(128);
  return v128.or(
    i16x8.shr_u(i16x8.add(outer, half), 8),
    v128.andnot(i16x8.add(inner, half), i16x8.splat(255)),
  );
}

/** Moves each pixel towards one colour, by a share from 0 to 1. */
export function tinted(pixels: v128, colour: i32, shares: v128): v128 {
  const to = i32x4.splat(colour | OPAQUE);
  const share = doubled(rounded(shares * f32x4.splat(256)));
  const rest = i16x8.sub(i16x8.splat(256), share);
  return fromSums(
    i16x8.add(redAndBlue(pixels, rest), redAndBlue(to, share)),
    i16x8.add(greenAndAlpha(pixels, rest), greenAndAlpha(to, share)),
  );
}
