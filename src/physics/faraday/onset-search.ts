/** Finds a dish's threshold by experiment: where the growth rate of its stepped surface is zero. */
import type { Surface } from '../liquid/surface.ts';
import { clamp } from '../numerics/scalar.ts';
import { modelDish, type DishModel, type DishSetup } from './model.ts';
import { RowStepper } from '../surface/row-stepper.ts';
import { MAX_STEPS, Schedule } from '../liquid/schedule.ts';
import { grownSurface } from './starts.ts';
import { level, waveStatsOf } from '../surface/surface.ts';
import { Timeline } from './timeline.ts';

/** The waves' rms slope at the start of each run: far above the noise, and too low to saturate. */
const SLOPE = 0.002;
/** A run is measured over two legs. Each lasts 1/2γ, within these counts of periods. */
const PERIODS = { least: 2, most: 12 };
/** Where the first mode's shape is not known, this many more go first, for the fastest to draw ahead. */
const SORTING_LEGS = 10;
/** Two states this near parallel (the sine's square) hold only one motion. */
const PURE = 1e-4;
/** The first two runs shake at these multiples of the theory's threshold. The rest go by the rates alone. */
const OPENING = [1.25, 1.1];
const MOST_RUNS = 12;
/** It stops once the next run would move by less than this share. */
const CLOSE = 0.003;

/** A run: its shaking in g, and the rate at which its waves grew in 1/s. */
export type GrowthRun = readonly [amplitude: number, rate: number];

/**
 * The larger factor by which a state grows in one leg. A shaken wave is a mixture of a motion that
 * the shaking feeds and one that it drains, so the three states obey x₂ = a·x₁ + b·x₀ (Prony's method).
 */
function leadingFactor([x0, x1, x2]: readonly Float32Array[]): number {
  const dot = (u: Float32Array, v: Float32Array): number =>
    u.reduce((sum, value, i) => sum + value * v[i], 0);
  const [g00, g01, g11, g02, g12] = [
    dot(x0, x0),
    dot(x0, x1),
    dot(x1, x1),
    dot(x0, x2),
    dot(x1, x2),
  ];
  const independence = g00 * g11 - g01 ** 2;
  if (independence < PURE * g00 * g11) return Math.sqrt(dot(x2, x2) / g11);
  const a = (g12 * g00 - g02 * g01) / independence;
  const b = (g02 * g11 - g12 * g01) / independence;
  const discriminant = a * a + 4 * b;
  return discriminant < 0 ? Math.sqrt(-b) : (Math.abs(a) + Math.sqrt(discriminant)) / 2;
}

/** Steps on from `surface`, which must be at phase zero of the shaking, and leaves it there again. */
function growthRate(model: DishModel, surface: Surface): number {
  const { grid, stepping, stepsPerPeriod, waveFrequency, damping, dishThreshold } = model;
  const periods = clamp(Math.round(waveFrequency / damping / 2), PERIODS.least, PERIODS.most);
  const steps = periods * stepsPerPeriod;
  const [schedule, timeline] = [new Schedule(), new Timeline()];
  timeline.restart(1);
  const faint = (): RowStepper => {
    const { slope } = waveStatsOf(grid, level(grid, surface), stepping);
    for (const values of [surface.height, surface.velocity])
      values.set(values.map((value) => (value * SLOPE) / slope));
    return new RowStepper(grid, model.rules, surface);
  };
  const leg = (stepper: RowStepper, count: number): Float32Array => {
    for (let left = count; left > 0; left -= MAX_STEPS) {
      timeline.plan(schedule, Math.min(left, MAX_STEPS), model);
      stepper.run(schedule);
    }
    const state = new Float32Array(2 * surface.height.length);
    state.set(surface.height);
    state.set(
      surface.velocity.map((speed) => speed / (2 * Math.PI * waveFrequency)),
      surface.height.length,
    );
    return state;
  };
  for (let i = 0; i < (dishThreshold.mode.isTypical ? SORTING_LEGS : 0); i++) leg(faint(), steps);
  const stepper = faint();
  const factor = leadingFactor([0, steps, steps].map((count) => leg(stepper, count)));
  return Math.log(factor) / (steps * stepping.timeStep);
}

/** g: where the last two runs point, or the middle of a bracket that they point outside. */
function nextAmplitude(runs: readonly GrowthRun[]): number {
  const [[before, earlier], [amplitude, rate]] = runs.slice(-2);
  const slope = (rate - earlier) / (amplitude - before);
  // Well below the threshold the rate stops depending on the shaking, and says only which way to go.
  const wanted = slope > 0 ? -rate / slope / amplitude : -Math.sign(rate);
  const next = amplitude * (1 + clamp(wanted, -0.12, 0.25));
  const dying = Math.max(...runs.filter((run) => run[1] < 0).map((run) => run[0]));
  const growing = Math.min(...runs.filter((run) => run[1] >= 0).map((run) => run[0]));
  const astray = Number.isFinite(dying + growing) && !(next > dying && next < growing);
  return astray ? (dying + growing) / 2 : next;
}

/**
 * Yields each run as it ends, and returns the threshold in g. That is undefined if no shaking up to
 * `most` g gives a rate of zero.
 */
export function* searchOnset(
  setup: DishSetup,
  most: number,
): Generator<GrowthRun, number | undefined> {
  let model = modelDish(setup);
  const guess = model.dishThreshold.amplitude;
  const surface = grownSurface(model, SLOPE);
  const runs: GrowthRun[] = [];
  let amplitude = OPENING[0] * guess;
  while (runs.length < MOST_RUNS && amplitude <= Math.min(OPENING[0] * most, model.splashLimit)) {
    model = modelDish({ ...setup, amplitude }, model);
    const rate = growthRate(model, surface);
    if (!Number.isFinite(rate)) break;
    runs.push([amplitude, rate]);
    yield [amplitude, rate];
    const next = runs.length === 1 ? OPENING[1] * guess : nextAmplitude(runs);
    if (Math.abs(next / amplitude - 1) < CLOSE) return next <= most ? next : undefined;
    amplitude = next;
  }
  return undefined;
}
