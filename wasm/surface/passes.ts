/**
 * The two passes of `physics/surface/rules.ts`, over one span of cells.
 *
 * Away from the wall 6L = B − 36, where B is the blur [1, 4, 1] ⊗ [1, 4, 1]. Each column of three cells
 * is summed once, and serves three cells as the blur slides along the row.
 */
import { maxOf, minOf, splat } from '../simd';
import { Between, Cell, Coefficients, Links } from './layout';

/** The coefficients, scaled to take sums with the weights 6w and to give what `Between` keeps. */
@unmanaged
class Terms {
  stiffness: v128;
  quadraticStiffness: v128;
  rate: v128;
  rateGain: v128;
  largestRate: v128;
  dragGain: v128;
  /** It includes the drag. */
  breakingGain: v128;
  breakingStart: v128;
  constantStiffness: v128;
  timeStep: v128;
  noise: v128;
  /** Integers. */
  noiseKey: v128;
}

const terms = changetype<Terms>(memory.data(offsetof<Terms>(), 16));

export function beginStep(given: Coefficients, shaking: f32, noiseKey: i32): void {
  const slopeScale = given.slopeScale / 6;
  terms.stiffness = splat((given.linearStiffness - given.drive * shaking) / 6);
  terms.quadraticStiffness = splat(given.quadraticStiffness / 36);
  terms.rate = splat(given.diffusion / 12);
  terms.rateGain = splat((slopeScale * given.slopeDiffusion) / 12);
  terms.largestRate = splat(given.largestDiffusion / 12);
  terms.dragGain = splat((slopeScale * given.slopeDrag) / given.retained);
  terms.breakingGain = splat(
    (slopeScale * (given.slopeDrag + given.breakingGain)) / given.retained,
  );
  terms.breakingStart = splat(given.breakingStart / given.retained);
  terms.constantStiffness = splat(given.constantStiffness);
  terms.timeStep = splat(given.timeStep);
  terms.noise = splat(given.noise / 0x800000);
  terms.noiseKey = i32x4.splat(noiseKey);
}

export function blur(before: v128, middle: v128, after: v128): v128 {
  return before + splat(4) * middle + after;
}

/** The end of each pass, which is the same for interior cells and those at the wall. */
abstract class Finish {
  /** `rises` is Σ 6w(ηⱼ − ηᵢ), and `squares` is Σ 6w(ηⱼ − ηᵢ)². */
  @inline
  static slope(cell: Cell, out: Between, rises: v128, squares: v128): void {
    const velocity = cell.velocity;
    const rate = minOf(terms.rate + terms.rateGain * squares, terms.largestRate);
    const drag = maxOf(
      terms.dragGain * squares,
      terms.breakingGain * squares - terms.breakingStart,
    );
    out.push = terms.stiffness * cell.height - terms.quadraticStiffness * rises + rate * velocity;
    out.velocity = velocity;
    out.rate = rate;
    out.kept = splat(1) / (cell.divisor + drag);
  }

  /** `change` is LQ, the diffusion and the noise. */
  @inline
  static update(cell: Cell, own: Between, change: v128): void {
    const height = cell.height;
    const velocity = (own.velocity - terms.constantStiffness * height + change) * own.kept;
    cell.velocity = velocity;
    cell.height = height + terms.timeStep * velocity;
  }
}

/** The noise of `physics/numerics/hash.ts`, for the cells with these numbers. */
function noiseAt(numbers: v128): v128 {
  let bits = v128.xor(numbers, terms.noiseKey);
  bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 16)), i32x4.splat(0x7feb352d));
  bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 15)), i32x4.splat(0x846ca68b));
  bits = v128.xor(bits, i32x4.shr_u(bits, 16));
  return terms.noise * f32x4.convert_i32x4_s(i32x4.shr_s(bits, 8));
}

/** The numbers of the next cells away from the centre. */
function eastOf(numbers: v128): v128 {
  return i32x4.add(numbers, i32x4(1, -1, 1, -1));
}

/** The squares are B(η²) − η(Bη + 6Lη). */
export function slope(cell: Cell, out: Between, count: i32, columns: i32): void {
  let height = cell.height;
  let above = cell.skip(columns);
  let below = cell.skip(-columns);
  let west = blur(above.skip(-1).height, cell.skip(-1).height, below.skip(-1).height);
  let westSquared = blurSquares(above.skip(-1).height, cell.skip(-1).height, below.skip(-1).height);
  let here = blur(above.height, cell.height, below.height);
  let hereSquared = blurSquares(above.height, cell.height, below.height);
  for (const end = cell.skip(count); cell !== end; cell = cell.skip(1), out = out.skip(1)) {
    above = above.skip(1);
    below = below.skip(1);
    const north = above.height;
    const middle = cell.skip(1).height;
    const south = below.height;
    const east = blur(north, middle, south);
    const eastSquared = blurSquares(north, middle, south);
    const blurred = blur(west, here, east);
    const rises = blurred - splat(36) * height;
    const squares = blur(westSquared, hereSquared, eastSquared) - height * (blurred + rises);
    Finish.slope(cell, out, rises, squares);
    height = middle;
    west = here;
    westSquared = hereSquared;
    here = east;
    hereSquared = eastSquared;
  }
}

function blurSquares(before: v128, middle: v128, after: v128): v128 {
  return before * before + after * after + splat(4) * middle * middle;
}

export function slopeAtWall(
  cell: Cell,
  out: Between,
  count: i32,
  columns: i32,
  links: Links,
): void {
  for (; count > 0; count--, cell = cell.skip(1), out = out.skip(1), links = links.skip(1)) {
    const above = cell.skip(columns);
    const below = cell.skip(-columns);
    const height = cell.height;
    const e = cell.skip(1).height - height;
    const w = cell.skip(-1).height - height;
    const n = above.height - height;
    const s = below.height - height;
    const ne = above.skip(1).height - height;
    const nw = above.skip(-1).height - height;
    const se = below.skip(1).height - height;
    const sw = below.skip(-1).height - height;
    const rises = links.sum(e, w, n, s, ne, nw, se, sw);
    const squares = links.sum(e * e, w * w, n * n, s * s, ne * ne, nw * nw, se * se, sw * sw);
    Finish.slope(cell, out, rises, squares);
  }
}

/** Multiplied out, LQ + the diffusion is (B − 36)push + rate × Bv − v × B rate. */
export function update(
  cell: Cell,
  own: Between,
  above: Between,
  below: Between,
  count: i32,
  numbers: v128,
): void {
  // The noise is drawn a cell ahead, so that the rest of the update need not wait for it.
  let noise = noiseAt(numbers);
  let pushWest = blur(above.skip(-1).push, own.skip(-1).push, below.skip(-1).push);
  let velocityWest = blur(above.skip(-1).velocity, own.skip(-1).velocity, below.skip(-1).velocity);
  let rateWest = blur(above.skip(-1).rate, own.skip(-1).rate, below.skip(-1).rate);
  let pushHere = blur(above.push, own.push, below.push);
  let velocityHere = blur(above.velocity, own.velocity, below.velocity);
  let rateHere = blur(above.rate, own.rate, below.rate);
  for (const end = cell.skip(count); cell !== end; cell = cell.skip(1), own = own.skip(1)) {
    above = above.skip(1);
    below = below.skip(1);
    const pushEast = blur(above.push, own.skip(1).push, below.push);
    const pushes = blur(pushWest, pushHere, pushEast) - splat(36) * own.push;
    const velocityEast = blur(above.velocity, own.skip(1).velocity, below.velocity);
    const velocities = own.rate * blur(velocityWest, velocityHere, velocityEast);
    const rateEast = blur(above.rate, own.skip(1).rate, below.rate);
    const rates = own.velocity * blur(rateWest, rateHere, rateEast);
    Finish.update(cell, own, pushes + noise + (velocities - rates));
    numbers = eastOf(numbers);
    noise = noiseAt(numbers);
    pushWest = pushHere;
    velocityWest = velocityHere;
    rateWest = rateHere;
    pushHere = pushEast;
    velocityHere = velocityEast;
    rateHere = rateEast;
  }
}

/** What one link adds to LQ and the diffusion, before it is weighted. */
function pull(own: Between, other: Between): v128 {
  return other.push - own.push + (own.rate * other.velocity - own.velocity * other.rate);
}

export function updateAtWall(
  cell: Cell,
  own: Between,
  above: Between,
  below: Between,
  count: i32,
  numbers: v128,
  links: Links,
): void {
  for (; count > 0; count--, cell = cell.skip(1), own = own.skip(1), links = links.skip(1)) {
    const pulls = links.sum(
      pull(own, own.skip(1)),
      pull(own, own.skip(-1)),
      pull(own, above),
      pull(own, below),
      pull(own, above.skip(1)),
      pull(own, above.skip(-1)),
      pull(own, below.skip(1)),
      pull(own, below.skip(-1)),
    );
    // Without the mass, noise would leave specks in the light cells at the rim.
    Finish.update(cell, own, pulls + links.mass * noiseAt(numbers));
    numbers = eastOf(numbers);
    above = above.skip(1);
    below = below.skip(1);
  }
}
