/** The true motion of a test system, and how far each integrator strays from it. */
import { wrapAngle } from '../numerics/scalar.ts';
import { Motion, type Method } from './integrators.ts';
import type { TestSystem } from './test-systems.ts';
import type { Start } from './integration.ts';

/** With the sixth-order method, this step is exact to rounding on all three systems. */
const FINE_STEP = 1 / 512;
/** The time at which the errors are compared. It is no system's period, where some would cancel. */
export const COMPARED_AT = 5;
/** Steps to that time, from a step of 1 down to 0.001. */
const COUNTS = [5, 10, 20, 40, 80, 160, 320, 640, 1280, 2560, 5000];
/** Errors below this are mostly rounding. */
const NOISE = 1e-11;

export function startedAt(system: TestSystem, start: Start): Motion {
  const motion = new Motion(system.dimensions, system.accelerate);
  system.place(motion, 0, ...start);
  return motion;
}

/** Advances the motion by `time`, with no error but rounding. */
export function advanceExactly(motion: Motion, time: number): void {
  const steps = Math.ceil(time / FINE_STEP);
  for (let step = 0; step < steps; step++) motion.step('symplectic6', time / steps);
}

/** Calls `visit` all along the true motion, until it has gone once round the phase plane. */
export function traceLap(system: TestSystem, start: Start, visit: (motion: Motion) => void): void {
  const motion = startedAt(system, start);
  const bearing = (): number =>
    Math.atan2(system.velocity(motion, 0), system.position(motion, 0) - system.centre);
  // The limit on the count ends the loop for a start at the centre, which never goes round.
  for (let turned = 0, count = 0; turned < 2 * Math.PI && count < 1500; count++) {
    visit(motion);
    const before = bearing();
    motion.step('symplectic4', 0.025);
    turned += wrapAngle(before - bearing());
  }
  visit(motion);
}

/** The distance from particle 0 of `motion` to `exact`, over all their positions and velocities. */
export function distanceBetween(motion: Motion, exact: Motion): number {
  return Math.hypot(
    ...exact.x.map((x, k) => x - motion.x[k]),
    ...exact.v.map((v, k) => v - motion.v[k]),
  );
}

/** The distance from the true state after `time`, taken in `count` steps. */
export function errorAfter(
  system: TestSystem,
  start: Start,
  method: Method,
  time: number,
  count: number,
): number {
  const [exact, motion] = [startedAt(system, start), startedAt(system, start)];
  advanceExactly(exact, time);
  return distanceBetween(stepped(motion, method, time, count), exact);
}

function stepped(motion: Motion, method: Method, time: number, count: number): Motion {
  for (let step = 0; step < count; step++) motion.step(method, time / count);
  return motion;
}

export interface Convergence {
  /** The time steps, from short to long. */
  readonly steps: number[];
  /** Distances from the true state. */
  readonly errors: number[];
  /** Their slope on logarithmic axes, between the two finest steps that rounding has not reached. */
  readonly order: number | undefined;
}

export function convergenceOf(system: TestSystem, start: Start, method: Method): Convergence {
  const exact = startedAt(system, start);
  advanceExactly(exact, COMPARED_AT);
  const counts = COUNTS.toReversed();
  const steps = counts.map((count) => COMPARED_AT / count);
  const errors = counts.map((count) =>
    distanceBetween(stepped(startedAt(system, start), method, COMPARED_AT, count), exact),
  );
  const first = errors.slice(0, -1).findIndex((error) => error > NOISE);
  const slope = (i: number): number =>
    Math.log(errors[i + 1] / errors[i]) / Math.log(steps[i + 1] / steps[i]);
  return { steps, errors, order: first < 0 ? undefined : slope(first) };
}
