/** Runs the cymatics cell without a browser. */
import { canGrow, modelCell } from '../../src/physics/cell/model.ts';
import { SimdTerms } from '../../src/physics/cell/simd-terms.ts';
import { noisyState } from '../../src/physics/cell/state.ts';
import { CellStepper } from '../../src/physics/cell/stepper.ts';
import { CellTimeline } from '../../src/physics/cell/timeline.ts';
import { figuresOf, rmsHeight } from '../../src/physics/cell/wave-stats.ts';
import { LIQUIDS } from '../../src/physics/liquid/liquids.ts';
import { MAX_STEPS, Schedule } from '../../src/physics/liquid/schedule.ts';
import { NOISE } from '../../src/physics/spectral/scheme.ts';

export const DEFAULTS = {
  ...LIQUIDS.water,
  liquid: 'water',
  width: 24.25,
  depth: 5.4,
  surface: 'clean',
  edge: 'sliding',
  meniscus: 0,
  frequency: 111.7,
  amplitude: 0.62,
  frequency2: 165,
  amplitude2: 0,
  frequency3: 220,
  amplitude3: 0,
};

export function cellWith(changes, dish) {
  return modelCell({ ...DEFAULTS, ...changes }, dish);
}

export function noise({ modes }, seed = 1, rms = NOISE.start) {
  return noisyState(modes, seed, rms);
}

export class CellRun {
  timeline = new CellTimeline();
  schedule = new Schedule();

  constructor(model, { seed = 1, state = noise(model, seed), Terms = SimdTerms } = {}) {
    this.model = model;
    this.stepper = new CellStepper(model.rules, state, Terms);
    this.timeline.restart(seed);
  }

  /** Changes the tones as a script does, but keeps the modes. */
  set(changes) {
    this.model = modelCell({ ...this.model.setup, ...changes }, this.model);
    this.stepper.setRules(this.model.rules);
    if (canGrow(this.model)) this.timeline.noise = NOISE.change;
    return this;
  }

  /** Returns the state. */
  steps(count) {
    for (let left = count; left > 0; left -= MAX_STEPS) {
      this.timeline.fillSchedule(this.schedule, Math.min(left, MAX_STEPS), this.model);
      this.stepper.run(this.schedule);
    }
    return this.stepper.state;
  }

  seconds(seconds) {
    return this.steps(Math.round(seconds / this.model.stepping.timeStep));
  }

  /** Runs for a cycle, and gives the largest rms height in mm, and the numbers of diameters from the strongest down. */
  figure() {
    const { modes, stepping } = this.model;
    const states = Array.from({ length: stepping.stepsPerCycle }, () => this.steps(1));
    const figures = figuresOf(modes, states.at(-1));
    return {
      rms: Math.max(...states.map((state) => rmsHeight(modes, state))),
      diameters: figures.map(({ diameters }) => diameters),
      share: figures[0].share,
      guarded: states.at(-1).guarded,
    };
  }
}
