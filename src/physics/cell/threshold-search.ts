/**
 * Finds a cell's threshold by experiment: where the growth rate of its stepped surface is zero.
 *
 * Several modes can have nearly the same threshold, and the longest hardly decay, so waves grown from noise
 * would take very long to show which is first. Each faint wave is therefore stepped alone through one cycle.
 * That gives the matrix that takes any faint surface to the next cycle's, and its largest eigenvalue is the
 * factor by which the fastest wave grows. Waves of different orders do not mix, so one run serves them all.
 */
import type { GrowthSample } from '../faraday/threshold-search.ts';
import { MAX_STEPS, Schedule, STEP_RECORD } from '../liquid/schedule.ts';
import { modelCell, type CellModel, type CellSetup } from './model.ts';
import { SimdTerms } from './simd-terms.ts';
import { newPair, stateOf, toModes, toWaves, type CellState } from './state.ts';
import { CellStepper } from './stepper.ts';
import { CellTimeline } from './timeline.ts';

/** Each wave's x at the start, in radii: far too low to saturate. */
const FAINT = 1e-8;
/** The first run shakes at this multiple of the theory's threshold. The rest go by the rates alone. */
const FIRST_MULTIPLE = 1.13;
/** The amplitude changes by this factor until one run has grown and another has died. */
const STRIDE = 1.2;
const MAX_RUNS = 24;
/** The search stops once those two differ by less than this share. */
const TOLERANCE = 0.003;
/** The eigenvalue is found from the size of the matrix after it has been squared this many times. */
const SQUARINGS = 18;

/** The logarithm of the largest size of a square matrix's eigenvalues. */
function logSpectralRadius(matrix: readonly Float64Array[]): number {
  let [power, logarithm] = [matrix, 0];
  for (let round = 0; round < SQUARINGS; round++) {
    const size = Math.hypot(...power.map((row) => Math.hypot(...row)));
    if (size === 0) return -Infinity;
    logarithm += Math.log(size) / 2 ** round;
    power = power.map((row, _, rows) => {
      const product = new Float64Array(row.length);
      row.forEach((entry, k) => {
        const weight = entry / size ** 2;
        for (let j = 0; j < row.length; j++) product[j] += weight * rows[k][j];
      });
      return product;
    });
  }
  return logarithm;
}

/** The steps' own noise is turned off, since it would hide waves this faint. */
function afterCycle(model: CellModel, stepper: CellStepper, start: CellState): CellState {
  const [schedule, timeline] = [new Schedule(), new CellTimeline()];
  stepper.setState(start);
  for (let left = model.stepping.stepsPerCycle; left > 0; left -= MAX_STEPS) {
    timeline.fillSchedule(schedule, Math.min(left, MAX_STEPS), model);
    for (let step = 0; step < schedule.count; step++)
      schedule.floats[step * STEP_RECORD.length + STEP_RECORD.noiseSize] = 0;
    stepper.run(schedule);
  }
  return stepper.state;
}

/** 1/s: that of the wave which grows fastest, or dies most slowly. */
function growthRate(model: CellModel, stepper: CellStepper): number {
  const { modes, stepping } = model;
  const { firsts } = modes.basis;
  // Each order's coordinates are the x and the y ÷ Ω of its modes.
  const orders = Array.from(firsts.subarray(0, -1), (first, m) =>
    Array.from({ length: 2 * (firsts[m + 1] - first) }, (_, i) => {
      const mode = first + (i >> 1);
      return i % 2 === 0
        ? ({ part: 'height', at: 2 * mode, unit: FAINT } as const)
        : ({
            part: 'potential',
            at: 2 * mode,
            unit: FAINT * modes.angularFrequencies[mode],
          } as const);
    }),
  );
  stepper.setRules(model.rules);
  const ends = Array.from({ length: Math.max(...orders.map(({ length }) => length)) }, (_, i) => {
    const pair = newPair(modes.basis);
    for (const { part, at, unit } of orders.flatMap((order) => order[i] ?? []))
      pair[part][at] = unit;
    const { pairs } = afterCycle(model, stepper, stateOf(modes.basis, toWaves(modes, pair)));
    return toModes(modes, pairs[0]);
  });
  const logFactors = orders.map((order) =>
    logSpectralRadius(
      order.map((_, i) =>
        Float64Array.from(order, ({ part, at, unit }) => ends[i][part][at] / unit),
      ),
    ),
  );
  return Math.max(...logFactors) / (stepping.stepsPerCycle * stepping.timeStep);
}

/**
 * Yields each run as it ends, and returns the first tone's threshold in g, with no other tone and no meniscus.
 * That is undefined if it is over `maxAmplitude`, or if the waves are too short for the cell's modes.
 */
export function* searchThreshold(
  given: CellSetup,
  maxAmplitude: number,
): Generator<GrowthSample, number | undefined> {
  const setup = { ...given, amplitude2: 0, amplitude3: 0, meniscus: 0 };
  const dish = modelCell(setup);
  const [{ threshold }] = dish.tones;
  if (!threshold) return undefined;
  const stepper = new CellStepper(dish.rules, stateOf(dish.modes.basis), SimdTerms);
  let [dying, growing] = [0, Infinity];
  let amplitude = Math.min(FIRST_MULTIPLE * threshold.amplitude, maxAmplitude);
  // Just below the threshold the rate is that of some long, slow wave, so only its sign is used.
  for (let run = 0; run < MAX_RUNS && dying < maxAmplitude; run++) {
    const rate = growthRate(modelCell({ ...setup, amplitude }, dish), stepper);
    if (!Number.isFinite(rate)) break;
    yield [amplitude, rate];
    if (rate < 0) dying = amplitude;
    else growing = amplitude;
    const middle = (dying + growing) / 2;
    if (growing / dying < 1 + TOLERANCE) return middle;
    amplitude = dying === 0 ? growing / STRIDE : Math.min(middle, STRIDE * dying, maxAmplitude);
  }
  return undefined;
}
