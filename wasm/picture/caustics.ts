/** The lamp's light on the floor. Its map is `side` texels wide and `rows` tall, which is half the picture's resolution, so that a texel averages four rays. */
import { splat, Vectors } from '../simd';
import {
  addressesOf,
  clamp,
  columnsOf,
  evens,
  fourAt,
  highHalves,
  highPairs,
  lowHalves,
  lowPairs,
  odds,
  rounded,
  zipHigh,
  zipLow,
} from './lanes';

/** What a texel holds under flat water: four rays of 255, summed over four texels. */
const FLAT_LIGHT: f32 = 4 * 255 * 4;

function addTo(address: i32, light: v128): void {
  v128.store(address, v128.load(address) + light);
}

/**
 * Casts a ray from each pixel of a row. `lit` has a byte for each ray's strength. `landed` has a vector for each
 * texel, with the shares of its own light and of the texels to its right, above it, and above to the right.
 */
export function castRays(
  landed: Vectors,
  start: i32,
  end: i32,
  side: i32,
  rows: i32,
  slopes: Vectors,
  lit: usize,
  firstX: f32,
  firstY: f32,
  lever: f32,
): void {
  for (let i = start; i < end; i++) {
    const rayX = splat(firstX) + splat(0.5) * columnsOf(i) + splat(lever) * slopes[2 * i];
    const rayY = splat(firstY) + splat(lever) * slopes[2 * i + 1];
    const x = clamp(rayX, 0, f32(side - 1));
    const y = clamp(rayY, 0, f32(rows - 1));
    const bytes = i32x4.extend_low_i16x8_u(v128.load8x8_u(lit + 4 * i));
    const onMap = v128.and(f32x4.eq(x, rayX), f32x4.eq(y, rayY));
    const light = v128.and(f32x4.convert_i32x4_s(bytes), onMap);
    const column = f32x4.floor(x);
    const row = f32x4.floor(y);
    const above = light * (y - row);
    const below = light - above;
    const belowRight = below * (x - column);
    const aboveRight = above * (x - column);
    const at = addressesOf(landed, i32x4.shl(indexOf(column, row, side), 2));
    const a = zipLow(below - belowRight, belowRight);
    const b = zipLow(above - aboveRight, aboveRight);
    const c = zipHigh(below - belowRight, belowRight);
    const d = zipHigh(above - aboveRight, aboveRight);
    addTo(i32x4.extract_lane(at, 0), lowHalves(a, b));
    addTo(i32x4.extract_lane(at, 1), highHalves(a, b));
    addTo(i32x4.extract_lane(at, 2), lowHalves(c, d));
    addTo(i32x4.extract_lane(at, 3), highHalves(c, d));
  }
}

function indexOf(column: v128, row: v128, side: i32): v128 {
  return i32x4.add(i32x4.mul(rounded(row), i32x4.splat(side)), rounded(column));
}

/** Adds up the shares that each texel of `lamp` was given. */
export function collectRays(lamp: Vectors, landed: usize, side: i32, rows: i32): void {
  for (let texel = 0; texel < side * rows; texel++) {
    const at = landed + 16 * texel;
    const beside = load<f32>(at) + (texel > 0 ? load<f32>(at - 12) : 0);
    const under = at - 16 * side;
    const light = texel > side ? beside + load<f32>(under, 8) + load<f32>(under - 4) : beside;
    store<f32>(changetype<usize>(lamp) + 4 * texel, light);
  }
  // Where rays spread out they leave a lattice of their own, which this smooths away.
  for (let i = 0; 4 * i < side * (rows - 1); i++) {
    const above = fourAt(lamp, 4 * i + side) + fourAt(lamp, 4 * i + side + 1);
    lamp[i] = (lamp[i] + fourAt(lamp, 4 * i + 1) + above) * splat(1 / FLAT_LIGHT);
  }
}

function between(a: v128, b: v128, share: v128): v128 {
  return evens(a, b) + share * (odds(a, b) - evens(a, b));
}

export class Caustics {
  /** The light at points of the floor, in pixels from 1 to the picture's size − 1. It is 1 under flat water. */
  @inline
  static lightAt(lamp: Vectors, side: i32, floorX: v128, floorY: v128): v128 {
    // Smoothing moved the light by half a texel.
    const x = splat(0.5) * floorX - splat(0.5);
    const y = splat(0.5) * floorY - splat(0.5);
    const column = f32x4.floor(x);
    const row = f32x4.floor(y);
    const at = addressesOf(lamp, indexOf(column, row, side));
    const above = i32x4.add(at, i32x4.splat(4 * side));
    const lower = between(lowPairs(at), highPairs(at), x - column);
    const upper = between(lowPairs(above), highPairs(above), x - column);
    return lower + (y - row) * (upper - lower);
  }
}
