/** Runs the pool without a browser. */
import { LIQUIDS } from '../../src/physics/liquid/liquids.ts';
import { MAX_STEPS, Schedule } from '../../src/physics/liquid/schedule.ts';
import { SimdStepper } from '../../src/physics/spectral/simd-stepper.ts';
import { modelPool } from '../../src/physics/spectral/model.ts';
import { NOISE } from '../../src/physics/spectral/scheme.ts';
import { noisyState } from '../../src/physics/spectral/state.ts';
import { symmetryOf } from '../../src/physics/spectral/symmetry.ts';
import { PoolTimeline } from '../../src/physics/spectral/timeline.ts';
import { PatternTracker } from '../../src/physics/spectral/trackers.ts';

export { LABORATORY_OIL, SCENES } from '../../src/experiments/pool/scenes.ts';

const DEFAULTS = {
  ...LIQUIDS.water,
  liquid: 'water',
  frequency: 40,
  drive: 2.5,
  depth: 10,
  box: 17,
  quality: 'auto',
  ratio: 'single',
  mix: 60,
  phase: 16,
};

export function poolWith(changes) {
  return modelPool({ ...DEFAULTS, ...changes });
}

export class PoolRun {
  timeline = new PoolTimeline();
  schedule = new Schedule();

  constructor(
    model,
    {
      seed = 1,
      state = noisyState(model.rules.modeGrid, seed, NOISE.start),
      Stepper = SimdStepper,
    } = {},
  ) {
    this.model = model;
    this.stepper = new Stepper(model.rules, state);
    this.timeline.restart(seed);
  }

  /** Returns the state. */
  steps(count) {
    for (let left = count; left > 0; left -= MAX_STEPS) {
      this.timeline.fillSchedule(this.schedule, Math.min(left, MAX_STEPS), this.model);
      this.stepper.run(this.schedule);
    }
    return this.stepper.state;
  }

  cycles(count) {
    return this.steps(count * this.model.stepping.stepsPerCycle);
  }

  /** Until the app would call a pattern formed. `since` is the cycle from which its symmetry has held. */
  settle(most) {
    const watch = new PatternTracker();
    let [cycles, since, symmetry, state] = [0, 0];
    while (cycles < most && !watch.fold) {
      const before = symmetry?.fold;
      state = this.cycles(10);
      cycles += 10;
      symmetry = symmetryOf(state, this.model.rules);
      if (symmetry.fold !== before) since = cycles;
      watch.update(cycles, symmetry);
    }
    return { ...symmetry, cycles, since, guarded: state.guarded };
  }
}
