import { modelDish } from '../../src/physics/faraday/model.ts';
import { SimdStepper } from '../../src/physics/surface/simd-stepper.ts';
import { MAX_STEPS, Schedule } from '../../src/physics/liquid/schedule.ts';
import { stillSurface } from '../../src/physics/faraday/starts.ts';
import { rmsHeight } from '../../src/physics/surface/surface.ts';
import '../../src/physics/faraday/tabulated/modes.ts';
import { DishTimeline } from '../../src/physics/faraday/timeline.ts';
import { LIQUIDS } from '../../src/physics/liquid/liquids.ts';

/** The model of the default dish, with these changes. */
export function dish(changes = {}) {
  return modelDish({
    ...LIQUIDS.water,
    frequency: 40,
    amplitude: 0.18,
    depth: 10,
    liquid: 'water',
    surface: 'clean',
    shape: 'round',
    width: 100,
    wallFriction: true,
    quality: 'medium',
    ...changes,
  });
}

/** Changes that between them bring in every shape, and every term of the step. */
export const PARITY_CASES = [
  {},
  { shape: 'square', liquid: 'oil-20', width: 45, amplitude: 1.5 },
  { shape: 'hexagon', frequency: 90, width: 41, amplitude: 3, surface: 'film' },
  { shape: 'stadium', liquid: 'mercury', width: 70, depth: 1, frequency: 25, wallFriction: false },
];

/** A dish on the CPU stepper. */
export class DishRun {
  schedule = new Schedule();
  timeline = new DishTimeline();

  constructor(model, { seed = 1, surface = stillSurface(model.grid, seed) } = {}) {
    this.model = model;
    this.surface = surface;
    this.stepper = new SimdStepper(model.grid, model.rules, surface);
    this.timeline.restart(seed);
  }

  steps(count) {
    this.stepper.setSurface(this.surface);
    for (let left = count; left > 0; left -= MAX_STEPS) {
      this.timeline.fillSchedule(this.schedule, Math.min(left, MAX_STEPS), this.model);
      this.stepper.run(this.schedule);
    }
    this.stepper.writeSurface(this.surface);
    return this;
  }

  seconds(seconds) {
    return this.steps(Math.round(seconds / this.model.rules.coefficients.timeStep));
  }

  /** Wave periods, 2/f. */
  periods(count) {
    return this.steps(Math.round(count * this.model.stepsPerTwoPeriods));
  }

  tap(x, y, seconds) {
    this.timeline.fingers.press(x, y, seconds);
    return this;
  }

  rms() {
    return rmsHeight(this.model.grid, this.surface.height);
  }

  /** The rms over the next wave period, which does not depend on the waves' phase. */
  level() {
    let sum = 0;
    for (let i = 0; i < this.model.stepsPerTwoPeriods; i++) sum += this.steps(1).rms() ** 2;
    return Math.sqrt(sum / this.model.stepsPerTwoPeriods);
  }
}
