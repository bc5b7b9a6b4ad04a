/** The memory that `physics/surface/simd-stepper.ts` fills. Each vector holds one cell from each quadrant. */

@unmanaged
export class Cell {
  height: v128;
  velocity: v128;
  /** (1 + W dt) ÷ `retained`. It is infinite in a dry cell, which therefore never moves. */
  divisor: v128;

  /** The cell that lies `count` further on in memory. */
  @inline
  skip(count: i32): Cell {
    return changetype<Cell>(changetype<usize>(this) + count * offsetof<Cell>());
  }
}

/** What the first pass hands to the second for one cell. Only three rows of these are kept. */
@unmanaged
export class Between {
  /** Q/6 + (r/12)v */
  push: v128;
  /** v before the step. */
  velocity: v128;
  /** r/12 */
  rate: v128;
  /** `retained` ÷ the update's divisor. */
  kept: v128;

  @inline
  skip(count: i32): Between {
    return changetype<Between>(changetype<usize>(this) + count * offsetof<Between>());
  }
}

/** For a cell at the wall: 6wᵢⱼ/mᵢ for each link, and mᵢ. East and north lead away from the centre. */
@unmanaged
export class Links {
  east: v128;
  west: v128;
  north: v128;
  south: v128;
  northEast: v128;
  northWest: v128;
  southEast: v128;
  southWest: v128;
  mass: v128;

  /** The weighted sum of one value for each link. */
  @inline
  sum(e: v128, w: v128, n: v128, s: v128, ne: v128, nw: v128, se: v128, sw: v128): v128 {
    const straight = this.east * e + this.west * w + (this.north * n + this.south * s);
    const diagonal =
      this.northEast * ne + this.northWest * nw + (this.southEast * se + this.southWest * sw);
    return straight + diagonal;
  }

  @inline
  skip(count: i32): Links {
    return changetype<Links>(changetype<usize>(this) + count * offsetof<Links>());
  }
}

/** Neighbouring cells of one row, which are all interior or all at the wall. */
@unmanaged
export class Span {
  row: i32;
  start: i32;
  count: i32;
  /** The index of its first cell's `Links`, or −1 for interior cells. */
  firstLinks: i32;

  @inline
  get next(): Span {
    return changetype<Span>(changetype<usize>(this) + offsetof<Span>());
  }
}

/** In the order of `COEFFICIENT_NAMES`. */
@unmanaged
export class Coefficients {
  timeStep: f32;
  constantStiffness: f32;
  linearStiffness: f32;
  drive: f32;
  quadraticStiffness: f32;
  pressure: f32;
  fingerFalloff: f32;
  slopeScale: f32;
  diffusion: f32;
  slopeDiffusion: f32;
  largestDiffusion: f32;
  retained: f32;
  slopeDrag: f32;
  breakingGain: f32;
  breakingStart: f32;
  noise: f32;
}
