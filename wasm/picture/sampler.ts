/** Reads a look's table. `sampler.ts` of the CPU's looks explains its stages. */
import { maxOf, splat, Vectors } from '../simd';
import { addressesOf, clamp, columnsOf, evens, highPairs, lowPairs, odds, rounded } from './lanes';
import { doubled, fromSums, greenAndAlpha, lowestByte, redAndBlue } from './pixels';

const TEXELS: f32 = 256;
const LAST_STAGE = 8;
/** The exponent of the float 1. */
const BIAS = 127;

/** Each pixel's value in the pixel to its left. */
function toLeft(before: v128, values: v128): v128 {
  return v128.shuffle<f32>(before, values, 3, 4, 5, 6);
}

function squared(x: v128, y: v128): v128 {
  return x * x + y * y;
}

/** The sum of four vectors of 16-bit integers. */
function sumOf(a: v128, b: v128, c: v128, d: v128): v128 {
  return i16x8.add(i16x8.add(a, b), i16x8.add(c, d));
}

/**
 * Turns positions in the table, from 0 to 1, into colours, and keeps them in `below` for the next row.
 * `firsts` has a byte for each stage: the block of 4096 texels at which it begins.
 */
export function readTable(
  colours: Vectors,
  start: i32,
  end: i32,
  positions: Vectors,
  below: Vectors,
  texels: Vectors,
  firsts: Vectors,
): void {
  let leftX = v128.load32_splat(changetype<usize>(positions.skip(2 * start)));
  let leftY = v128.load32_splat(changetype<usize>(positions.skip(2 * start + 1)));
  // Short loops are faster than one long one, since the processor overlaps more of their turns.
  for (let i = start; i < end; i++) {
    const x = positions[2 * i];
    const y = positions[2 * i + 1];
    const across = squared(x - toLeft(leftX, x), y - toLeft(leftY, y));
    const up = squared(x - below[2 * i], y - below[2 * i + 1]);
    // The stage is the logarithm of this, rounded down, which is the float's exponent.
    const step = clamp(splat(1.4 * TEXELS * TEXELS) * maxOf(across, up), 1, f32(1 << LAST_STAGE));
    colours[i] = i32x4.sub(i32x4.shr_u(step, 23), i32x4.splat(BIAS));
    below[2 * i] = leftX = x;
    below[2 * i + 1] = leftY = y;
  }
  for (let i = start; i < end; i++) {
    const stage = colours[i];
    const even = v128.andnot(i32x4.splat(1), stage);
    // Taking from a float's exponent halves it.
    const halvings = i32x4.add(i32x4.shr_u(stage, 1), even);
    const across = i32x4.sub(splat(2 * TEXELS), i32x4.shl(halvings, 23));
    const side = i32x4.add(rounded(across), i32x4.splat(2));
    // These are in 256ths of a texel.
    const span = splat(256) * across;
    const x = i32x4.add(rounded(span * clamp(positions[2 * i], 0, 1)), i32x4.shl(even, 7));
    const y = i32x4.add(rounded(span * clamp(positions[2 * i + 1], 0, 1)), i32x4.shl(even, 7));
    const texel = i32x4.add(i32x4.mul(i32x4.shr_u(y, 8), side), i32x4.shr_u(x, 8));
    const lower = addressesOf(
      texels,
      i32x4.add(i32x4.shl(i8x16.swizzle(firsts[0], stage), 12), texel),
    );
    positions[2 * i] = lower;
    positions[2 * i + 1] = i32x4.add(lower, i32x4.shl(side, 2));
    colours[i] = v128.or(lowestByte(x), i32x4.shl(lowestByte(y), 16));
  }
  for (let i = start; i < end; i++) {
    const right = doubled(lowestByte(colours[i]));
    const up = doubled(i32x4.shr_u(colours[i], 16));
    const ofD = i16x8.shr_u(i16x8.add(i16x8.mul(right, up), i16x8.splat(128)), 8);
    const ofC = i16x8.sub(up, ofD);
    const ofB = i16x8.sub(right, ofD);
    const ofA = i16x8.sub(i16x8.splat(256), i16x8.add(right, ofC));
    const lowerLeft = lowPairs(positions[2 * i]);
    const lowerRight = highPairs(positions[2 * i]);
    const upperLeft = lowPairs(positions[2 * i + 1]);
    const upperRight = highPairs(positions[2 * i + 1]);
    const a = evens(lowerLeft, lowerRight);
    const b = odds(lowerLeft, lowerRight);
    const c = evens(upperLeft, upperRight);
    const d = odds(upperLeft, upperRight);
    colours[i] = fromSums(
      sumOf(redAndBlue(a, ofA), redAndBlue(b, ofB), redAndBlue(c, ofC), redAndBlue(d, ofD)),
      sumOf(
        greenAndAlpha(a, ofA),
        greenAndAlpha(b, ofB),
        greenAndAlpha(c, ofC),
        greenAndAlpha(d, ofD),
      ),
    );
  }
}

/** Positions in the table, measured from its middle: a line's pairs plus a ramp along the row, times a matrix. */
export function mapPairs(
  positions: Vectors,
  start: i32,
  end: i32,
  line: Vectors,
  xx: f32,
  xy: f32,
  yx: f32,
  yy: f32,
  rampX: f32,
  firstX: f32,
  addY: f32,
): void {
  for (let i = start; i < end; i++) {
    const x = line[2 * i] + splat(firstX) + splat(rampX) * columnsOf(i);
    const y = line[2 * i + 1] + splat(addY);
    positions[2 * i] = splat(0.5) + splat(xx) * x + splat(xy) * y;
    positions[2 * i + 1] = splat(0.5) + splat(yx) * x + splat(yy) * y;
  }
}
