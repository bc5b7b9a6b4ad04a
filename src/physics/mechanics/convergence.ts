/** The true motion of a trial system, and how far each integrator strays from it. */
import { Motion, type Method } from './integrators.ts';
import type { TrialSystem } from './trial-systems.ts';
import type { Start } from './trial.ts';

/** With the sixth-order method, this step is exact to rounding on all three systems. */
const FINE_STEP = 1 / 512;
/** The time at which the errors are compared. It is no system's period, where some would cancel. */
export const COMPARED_AT = 5;
/** Steps to that time, from a step of 1 down to 0.001. */
const COUNTS = [5, 10, 20, 40, 80, 160, 320, 640, 1280, 2560, 5000];
/** Errors below this are mostly rounding. */
const NOISE = 1e-11;

export function startedAt(system: TrialSystem, start: Start): Motion {
  const motion = new Motion(system.dimensions, system.accelerate);
  system.place(motion, 0, ...start);
  return motion;
}

/** Moves it on by `time`, exactly but for rounding. */
export function moveTruly(motion: Motion, time: number): void {
  const steps = Math.ceil(time / FINE_STEP);
  for (let step = 0; step < steps; step++) motion.step('symplectic6', time / steps);
}

/** Calls `visit` all along the true motion, until it has gone once round the phase plane. */
export function traceLap(system: TrialSystem, start: Start, visit: (motion: Motion) => void): void {
  const motion = startedAt(system, start);
  const bearing = (): number =>
    Math.atan2(system.velocity(motion, 0), system.position(motion, 0) - system.centre);
  // The count ends it for a start at the centre itself.
  for (let turned = 0, count = 0; turned < 2 * Math.PI && count < 1500; count++) {
    visit(motion);
    const before = bearing();
    motion.step('symplectic4', 0.025);
    const change = before - bearing();
    turned += change - 2 * Math.PI * Math.round(change / (2 * Math.PI));
  }
  visit(motion);
}

export interface Convergence {
  /** Rising. */
  readonly steps: number[];
  /** The distance from the true state, over all its positions and velocities. */
  readonly errors: number[];
  /** Their slope on logarithmic axes, between the two finest steps that rounding has not reached. */
  readonly order: number | undefined;
}

export function convergenceOf(system: TrialSystem, start: Start, method: Method): Convergence {
  const truth = startedAt(system, start);
  moveTruly(truth, COMPARED_AT);
  const counts = COUNTS.toReversed();
  const steps = counts.map((count) => COMPARED_AT / count);
  const errors = counts.map((count, i) => {
    const motion = startedAt(system, start);
    for (let step = 0; step < count; step++) motion.step(method, steps[i]);
    return Math.hypot(
      ...motion.x.map((x, k) => x - truth.x[k]),
      ...motion.v.map((v, k) => v - truth.v[k]),
    );
  });
  const first = errors.slice(0, -1).findIndex((error) => error > NOISE);
  const slope = (i: number): number =>
    Math.log(errors[i + 1] / errors[i]) / Math.log(steps[i + 1] / steps[i]);
  return { steps, errors, order: first < 0 ? undefined : slope(first) };
}
