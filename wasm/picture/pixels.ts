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

/** Blends 16-bit lanes that each hold a byte. The result is in their upper bytes. */
function mixBytes(from: v128, to: v128, shares: v128): v128 {
  const start = v128.or(i16x8.shl(from, 8), i16x8.splat(128));
  return i16x8.add(start, i16x8.mul(i16x8.sub(to, from), shares));
}

export class Pixels {
  /** `shares` is integers from 0 to 256. */
  @inline
  static mix(from: v128, to: v128, shares: v128): v128 {
    const twice = v128.or(shares, i32x4.shl(shares, 16));
    const low = i16x8.splat(255);
    const redAndBlue = mixBytes(v128.and(from, low), v128.and(to, low), twice);
    const greenAndAlpha = mixBytes(i16x8.shr_u(from, 8), i16x8.shr_u(to, 8), twice);
    return v128.or(i16x8.shr_u(redAndBlue, 8), v128.andnot(greenAndAlpha, low));
  }
}

/** Moves each pixel towards one colour, by a share from 0 to 1. */
export function tinted(pixels: v128, colour: i32, shares: v128): v128 {
  return Pixels.mix(pixels, i32x4.splat(colour | OPAQUE), rounded(shares * f32x4.splat(256)));
}
