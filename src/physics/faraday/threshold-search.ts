/** Finds a dish's threshold by experiment: where the growth rate of its stepped surface is zero. */
import type { Surface } from '../liquid/surface.ts';
import { clamp, dot } from '../numerics/scalar.ts';
import { modelDish, type DishModel, type DishSetup } from './model.ts';
import { SimdStepper } from '../surface/simd-stepper.ts';
import { MAX_STEPS, Schedule } from '../liquid/schedule.ts';
import { grownSurface } from './starts.ts';
import { removeMeanLevel, waveStatsOf } from '../surface/surface.ts';
import { DishTimeline } from './timeline.ts';

/** The waves' rms slope at the start of each run: far above the noise, and too low to saturate. */
const SLOPE = 0.002;
/** A run is measured over two intervals. Each lasts 1/2γ, within these counts of periods. */
const PERIODS = { min: 2, max: 12 };
/** If the first mode's shape is not known, this many intervals go first, so that the fastest mode dominates. */
const WARM_UP_INTERVALS = 10;
/** Two states hold only one motion if the squared sine of the angle between them is below this. */
const PARALLEL = 1e-4;
/** The first two runs shake at these multiples of the theory's threshold. The rest go by the rates alone. */
const FIRST_MULTIPLES = [1.25, 1.1];
const MAX_RUNS = 12;
/** The search stops once the next amplitude would differ by less than this share. */
const TOLERANCE = 0.003;

/** A run: its shaking in g, and the rate at which its waves grew in 1/s. */
export type GrowthSample = readonly [amplitude: number, rate: number];

/**
 * The larger factor by which a state grows in one interval. A shaken wave is a mixture of a motion that
 * the shaking feeds and one that it drains, so the three states obey x₂ = a·x₁ + b·x₀ (Prony's method).
 */
function leadingFactor([x0, x1, x2]: readonly Float32Array[]): number {
  const [g00, g01, g11] = [dot(x0, x0), dot(x0, x1), dot(x1, x1)];
  const [g02, g12] = [dot(x0, x2), dot(x1, x2)];
  const independence = g00 * g11 - g01 ** 2;
  if (independence < PARALLEL * g00 * g11) return Math.sqrt(dot(x2, x2) / g11);
  const a = (g12 * g00 - g02 * g01) / independence;
  const b = (g02 * g11 - g12 * g01) / independence;
  const discriminant = a * a + 4 * b;
  return discriminant < 0 ? Math.sqrt(-b) : (Math.abs(a) + Math.sqrt(discriminant)) / 2;
}

/** Steps on from `surface`, which must be at phase zero of the shaking, and leaves it there again. */
function growthRate(model: DishModel, stepper: SimdStepper, surface: Surface): number {
  const { grid, stepping, stepsPerTwoPeriods, waveFrequency, damping, dishThreshold } = model;
  const periods = clamp(Math.round(waveFrequency / damping / 2), PERIODS.min, PERIODS.max);
  const steps = periods * stepsPerTwoPeriods;
  const [schedule, timeline] = [new Schedule(), new DishTimeline()];
  timeline.restart(1);
  stepper.setRules(model.rules);
  const { height, velocity } = surface;
  const rescale = (): void => {
    const scale = SLOPE / waveStatsOf(grid, removeMeanLevel(grid, surface), stepping).slope;
    for (let cell = 0; cell < height.length; cell++) {
      height[cell] *= scale;
      velocity[cell] *= scale;
    }
    stepper.setSurface(surface);
  };
  const advance = (count: number): void => {
    for (let left = count; left > 0; left -= MAX_STEPS) {
      timeline.fillSchedule(schedule, Math.min(left, MAX_STEPS), model);
      stepper.run(schedule);
    }
    stepper.writeSurface(surface);
  };
  const stateAfter = (count: number): Float32Array => {
    advance(count);
    const state = new Float32Array(2 * height.length);
    state.set(height);
    for (let cell = 0; cell < height.length; cell++)
      state[height.length + cell] = velocity[cell] / (2 * Math.PI * waveFrequency);
    return state;
  };
  for (let i = 0; i < (dishThreshold.mode.isTypical ? WARM_UP_INTERVALS : 0); i++) {
    rescale();
    advance(steps);
  }
  rescale();
  const factor = leadingFactor([0, steps, steps].map(stateAfter));
  return Math.log(factor) / (steps * stepping.timeStep);
}

/** g: the next amplitude, by the secant method, or by bisection if the secant leaves the bracket. */
function nextAmplitude(runs: readonly GrowthSample[]): number {
  const [[before, earlier], [amplitude, rate]] = runs.slice(-2);
  const slope = (rate - earlier) / (amplitude - before);
  // Well below the threshold the rate stops depending on the shaking, and says only which way to go.
  const wanted = slope > 0 ? -rate / slope / amplitude : -Math.sign(rate);
  const next = amplitude * (1 + clamp(wanted, -0.12, 0.25));
  const dying = Math.max(...runs.filter((run) => run[1] < 0).map((run) => run[0]));
  const growing = Math.min(...runs.filter((run) => run[1] >= 0).map((run) => run[0]));
  const outsideBracket = Number.isFinite(dying + growing) && !(next > dying && next < growing);
  return outsideBracket ? (dying + growing) / 2 : next;
}

/**
 * Yields each run as it ends, and returns the threshold in g. That is undefined if no shaking up to
 * `maxAmplitude` g gives a rate of zero.
 */
export function* searchThreshold(
  setup: DishSetup,
  maxAmplitude: number,
): Generator<GrowthSample, number | undefined> {
  let model = modelDish(setup);
  const guess = model.dishThreshold.amplitude;
  const surface = grownSurface(model, SLOPE);
  const stepper = new SimdStepper(model.grid, model.rules, surface);
  const runs: GrowthSample[] = [];
  let amplitude = FIRST_MULTIPLES[0] * guess;
  while (
    runs.length < MAX_RUNS &&
    amplitude <= Math.min(FIRST_MULTIPLES[0] * maxAmplitude, model.splashLimit)
  ) {
    model = modelDish({ ...setup, amplitude }, model);
    const rate = growthRate(model, stepper, surface);
    if (!Number.isFinite(rate)) break;
    runs.push([amplitude, rate]);
    yield [amplitude, rate];
    const next = runs.length === 1 ? FIRST_MULTIPLES[1] * guess : nextAmplitude(runs);
    if (Math.abs(next / amplitude - 1) < TOLERANCE) return next <= maxAmplitude ? next : undefined;
    amplitude = next;
  }
  return undefined;
}
