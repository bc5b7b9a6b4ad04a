/** The made-up waves and steps that the solvers and their kernels are checked on. */
import { relativeError } from '../../gpu/parity.ts';
import { NO_PROBE, Schedule, STEP_RECORD } from '../../physics/liquid/schedule.ts';
import type { Surface } from '../../physics/liquid/surface.ts';
import { hash, signedNoise } from '../../physics/numerics/hash.ts';
import { buildGrid, massOf, type Grid } from '../../physics/surface/grid.ts';
import type { StepRules } from '../../physics/surface/rules.ts';
import { Stepper } from '../../physics/surface/stepper.ts';
import { flatSurface } from '../../physics/surface/surface.ts';
import type { Wall } from '../../physics/surface/wall.ts';
import type { KnownAnswer } from '../liquid.ts';

/** A round dish with an island, and a barrier that reaches in from the top. Most rows have several wet spans. */
const CONCAVE_WALL: Wall = {
  width: 30,
  aspect: 1,
  distanceAt: (x, y) =>
    Math.min(
      15 - Math.hypot(x, y),
      Math.hypot(x + 6, y + 5) - 3.2,
      Math.hypot(x - 5, Math.min(0, y - 2)) - 1.4,
    ),
};

/** Near those of a thick oil on cells of 1 mm, but with enough noise and damping for each to count. */
const RULES: StepRules = {
  coefficients: {
    timeStep: 0.002,
    constantStiffness: 3,
    linearStiffness: 38,
    drive: 39,
    quadraticStiffness: 18,
    pressure: 20,
    fingerFalloff: 0.11,
    slopeScale: 0.5,
    diffusion: 0.07,
    slopeDiffusion: 0.5,
    largestDiffusion: 0.12,
    retained: 0.98,
    slopeDrag: 2,
    breakingGain: 1.4,
    breakingStart: 0.17,
    noise: 1,
  },
  friction: { peak: 20, decayLength: 2.8 },
};
const STEPS = 4;
/** Steep enough for the diffusion to reach its limit and for the waves to break. */
const STEEP = 0.3;

/** Each cell is up to `slope` × the spacing high, at random, so that reading the wrong cell shows. */
export function roughSurface(grid: Grid, slope: number): Surface {
  const surface = flatSurface(grid);
  for (let cell = 0; cell < grid.record.length; cell++)
    surface.height[cell] = slope * grid.spacing * massOf(grid, cell) * signedNoise(1, cell);
  return surface;
}

/** Random shaking. The last `probed` steps also have a finger and the probe at the centre. */
export function randomSchedule({ columns, rows }: Grid, count: number, probed: number): Schedule {
  const schedule = new Schedule();
  const { floats, integers } = schedule;
  schedule.count = count;
  for (let step = 0; step < count; step++) {
    const record = step * STEP_RECORD.length;
    const isProbed = step >= count - probed;
    floats[record + STEP_RECORD.shaking] = signedNoise(2, step);
    floats.set([Math.cos(step), Math.sin(step), step], record + STEP_RECORD.sourceCos);
    integers[record + STEP_RECORD.noiseKey] = hash(step);
    integers[record + STEP_RECORD.fingerCount] = Number(isProbed);
    floats.set([columns / 2, rows / 2, 1], record + STEP_RECORD.fingers);
    integers[record + STEP_RECORD.probeCell] = isProbed ? (columns * rows - 1) / 2 : NO_PROBE;
    integers[record + STEP_RECORD.probeSlot] = step % probed;
  }
  return schedule;
}

/** It compares the velocities, which show a fault sooner than the heights. */
export function surfaceError(found: Surface, expected: Surface): number {
  return relativeError(found.velocity, expected.velocity);
}

export function knownAnswer(): KnownAnswer<Grid, StepRules, Surface> {
  const grid = buildGrid(CONCAVE_WALL, CONCAVE_WALL.width);
  const schedule = randomSchedule(grid, STEPS, STEPS);
  const plain = new Stepper(grid, RULES, roughSurface(grid, STEEP));
  plain.run(schedule);
  const errorOf = (found: Surface): number => surfaceError(found, plain.surface);
  return { grid, rules: RULES, start: roughSurface(grid, STEEP), schedule, errorOf };
}
