/**
 * Sums over every pair of point masses, for G = 1. They are nearly all the work of stepping a crowd, so
 * their inner loops use only local numbers and typed arrays, and one rare branch for the limits.
 *
 * `x` holds each body's x and y, in turn. The force is constant where r is below `near` or above `far`.
 */

/** Two bodies whose r² is less than this are on one spot, where the force has no direction. */
const SAME_SPOT = 1e-200;

/**
 * Writes the accelerations into `a`, and returns whether a limit made any difference. Each pair is
 * visited once, so the forces cancel exactly.
 */
export function sumPulls(
  a: Float64Array,
  x: Float64Array,
  masses: Float64Array,
  near: number,
  far: number,
): boolean {
  const least = near * near;
  const most = far * far;
  let clamped = false;
  a.fill(0);
  for (let i = 1; i < masses.length; i++) {
    const ownX = x[2 * i];
    const ownY = x[2 * i + 1];
    const ownMass = masses[i];
    let sumX = 0;
    let sumY = 0;
    for (let j = 0; j < i; j++) {
      const dx = x[2 * j] - ownX;
      const dy = x[2 * j + 1] - ownY;
      const square = dx * dx + dy * dy;
      let felt = square;
      if (square < least || square > most) {
        if (square < SAME_SPOT) continue;
        felt = square < least ? least : most;
        clamped = true;
      }
      const pull = 1 / (Math.sqrt(square) * felt);
      const pullX = pull * dx;
      const pullY = pull * dy;
      const mass = masses[j];
      sumX += mass * pullX;
      sumY += mass * pullY;
      a[2 * j] -= ownMass * pullX;
      a[2 * j + 1] -= ownMass * pullY;
    }
    a[2 * i] += sumX;
    a[2 * i + 1] += sumY;
  }
  return clamped;
}

/** The sum of m₁m₂/r, which goes on as a straight line beyond either limit. */
export function sumPotentials(
  x: Float64Array,
  masses: Float64Array,
  near: number,
  far: number,
): number {
  const least = near * near;
  const most = far * far;
  let sum = 0;
  for (let i = 1; i < masses.length; i++) {
    const ownX = x[2 * i];
    const ownY = x[2 * i + 1];
    let part = 0;
    for (let j = 0; j < i; j++) {
      const dx = x[2 * j] - ownX;
      const dy = x[2 * j + 1] - ownY;
      const square = dx * dx + dy * dy;
      const r = Math.sqrt(square);
      if (square < least) part += (masses[j] * (2 * near - r)) / least;
      else if (square > most) part += (masses[j] * (2 * far - r)) / most;
      else part += masses[j] / r;
    }
    sum += masses[i] * part;
  }
  return sum;
}
