/**
 * The tunnel's step for open fluid, four neighbouring cells at a time. `physics/flow/stepper.ts` describes
 * the step, and `physics/flow/lattice.ts` gives the formula for a population.
 */
import { maxOf, minOf, splat } from '../simd';

const FLOAT_BYTES = 4;

/** Each moment is a plane of cells, and the planes lie in this order. A and B are the third moments. */
const enum Moment {
  Density,
  Across,
  Up,
  Trace,
  Stretch,
  Shear,
  A,
  B,
}

/** The address of a cell in the first plane. `plane` is the number of bytes in a plane. */
@unmanaged
class Cells {
  @inline
  skip(cells: i32): Cells {
    return changetype<Cells>(changetype<usize>(this) + cells * FLOAT_BYTES);
  }

  /** A moment of the four cells that start `1 − x` further on, and so send their populations along `x`. */
  @inline
  read(plane: i32, moment: Moment, x: i32): v128 {
    return v128.load(changetype<usize>(this) + moment * plane + (1 - x) * FLOAT_BYTES);
  }

  @inline
  write(plane: i32, moment: Moment, value: v128): void {
    v128.store(changetype<usize>(this) + moment * plane, value);
  }

  /** 9/4 of the population that stays where it is. */
  @inline
  resting(plane: i32, three: v128): v128 {
    return this.read(plane, Moment.Density, 0) - three * this.read(plane, Moment.Trace, 0);
  }

  /** 9 times the population that leaves along (x, y), where one of the two is 0 and the other is ±1. */
  @inline
  straight(plane: i32, x: i32, y: i32, three: v128, half: v128): v128 {
    const velocity = this.read(plane, x ? Moment.Across : Moment.Up, x);
    const third = this.read(plane, x ? Moment.B : Moment.A, x);
    const trace = this.read(plane, Moment.Trace, x);
    const stretch = addSigned(this.read(plane, Moment.Stretch, x), x ? -x : y, third);
    const flux = addSigned(trace, x ? 1 : -1, three * stretch);
    return this.read(plane, Moment.Density, x) + three * addSigned(half * flux, x + y, velocity);
  }

  /** 36 times the population that leaves along (x, y), where both are ±1. */
  @inline
  diagonal(plane: i32, x: i32, y: i32, three: v128): v128 {
    const velocity = addSigned(
      this.read(plane, Moment.Across, x),
      x * y,
      this.read(plane, Moment.Up, x),
    );
    const third = addSigned(this.read(plane, Moment.B, x), x * y, this.read(plane, Moment.A, x));
    const odd = velocity + three * addSigned(third, y, this.read(plane, Moment.Shear, x));
    const trace = this.read(plane, Moment.Trace, x);
    return this.read(plane, Moment.Density, x) + three * addSigned(trace + trace, x, odd);
  }
}

/** a + sign × b, for a sign that the compiler knows. */
function addSigned(a: v128, sign: i32, b: v128): v128 {
  return sign > 0 ? a + b : a - b;
}

function limited(value: v128, lowest: v128, highest: v128): v128 {
  return maxOf(minOf(value, highest), lowest);
}

/**
 * Steps every cell from the second of the second row to the last but one of the last row but one. It may
 * read three floats past the end of `now`.
 */
export function stepOpenCells(
  now: Cells,
  next: Cells,
  columns: i32,
  rows: i32,
  relaxation: f32,
  eddy: f32,
  limit: f32,
): void {
  const plane = columns * rows * FLOAT_BYTES;
  const half = splat(0.5);
  const one = splat(1);
  const three = splat(3);
  const restingWeight = splat(4.0 / 9);
  const straightWeight = splat(1.0 / 9);
  const diagonalWeight = splat(1.0 / 36);
  const lowest = splat(-limit);
  const highest = splat(limit);
  for (let cell = columns + 1, end = columns * (rows - 1) - 1; cell < end; cell += 4) {
    const below = now.skip(cell - 1 - columns);
    const beside = now.skip(cell - 1);
    const above = now.skip(cell - 1 + columns);
    const east = straightWeight * beside.straight(plane, 1, 0, three, half);
    const west = straightWeight * beside.straight(plane, -1, 0, three, half);
    const rest = restingWeight * beside.resting(plane, three);
    const north = straightWeight * below.straight(plane, 0, 1, three, half);
    const northEast = diagonalWeight * below.diagonal(plane, 1, 1, three);
    const northWest = diagonalWeight * below.diagonal(plane, -1, 1, three);
    const south = straightWeight * above.straight(plane, 0, -1, three, half);
    const southEast = diagonalWeight * above.diagonal(plane, 1, -1, three);
    const southWest = diagonalWeight * above.diagonal(plane, -1, -1, three);

    const level = east + west;
    const upright = north + south;
    const rising = northEast + southWest;
    const falling = northWest + southEast;
    const upwards = northEast - southWest;
    const downwards = southEast - northWest;
    const density = rest + level + upright + rising + falling;
    const rawAcross = east - west + upwards + downwards;
    const rawUp = north - south + upwards - downwards;

    const stretch = half * (level - upright - rawAcross * rawAcross + rawUp * rawUp);
    const shear = rising - falling - rawAcross * rawUp;
    const strain = f32x4.sqrt(stretch * stretch + shear * shear);
    const eddying = splat(0.25) + f32x4.sqrt(splat(0.0625) + splat(eddy) * strain);
    const kept = one - one / maxOf(eddying, splat(relaxation));

    const across = limited(rawAcross, lowest, highest);
    const up = limited(rawUp, lowest, highest);
    const keptStretch = kept * stretch;
    const keptShear = kept * shear;
    const twiceShear = keptShear + keptShear;
    const out = next.skip(cell);
    out.write(plane, Moment.Density, limited(density, lowest, highest));
    out.write(plane, Moment.Across, across);
    out.write(plane, Moment.Up, up);
    out.write(plane, Moment.Trace, half * (across * across + up * up));
    out.write(plane, Moment.Stretch, half * (across * across - up * up) + keptStretch);
    out.write(plane, Moment.Shear, across * up + keptShear);
    out.write(plane, Moment.A, up * (across * across + keptStretch) + across * twiceShear);
    out.write(plane, Moment.B, across * (up * up - keptStretch) + up * twiceShear);
  }
}
