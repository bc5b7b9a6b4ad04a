import { hash } from '../numerics/hash.ts';
import { Fingers } from './fingers.ts';
import type { DishModel } from './model.ts';
import { Probe } from './probe.ts';
import { STEP_RECORD, type Schedule } from './schedule.ts';

/** Where a timeline stood at one moment. */
export interface Clock {
  /** s */
  readonly time: number;
  /** Goes back to that moment, from which the same shaking, noise and taps will follow. */
  rewind(): void;
}

/**
 * Simulated time, and all that follows it: the shaking's phase, the noise, the fingers and the
 * probe. It keeps them in doubles, and unbroken across a change of settings.
 */
export class Timeline {
  readonly fingers = new Fingers();
  readonly probe = new Probe();
  /** s */
  time = 0;
  /** Periods of the shaking, in [0, 2): a wave takes two. */
  phase = 0;
  private noiseCounter = 0;

  restart(seed: number): void {
    this.time = 0;
    this.phase = 0;
    this.noiseCounter = hash(seed);
    this.fingers.clear();
  }

  get clock(): Clock {
    const { time, phase, noiseCounter } = this;
    const restoreFingers = this.fingers.save();
    return {
      time,
      rewind: () => {
        // With no step taken since, there is nothing to undo, and a newer tap must stay.
        if (this.time === time) return;
        Object.assign(this, { time, phase, noiseCounter });
        restoreFingers();
      },
    };
  }

  /** Fills `schedule` with the next `count` steps, and moves on past them. */
  plan(schedule: Schedule, count: number, model: DishModel): void {
    const { timeStep } = model.rules.coefficients;
    schedule.count = count;
    for (let step = 0; step < count; step++) {
      const record = step * STEP_RECORD.length;
      this.noiseCounter = (this.noiseCounter + 1) | 0;
      schedule.floats[record + STEP_RECORD.shaking] = Math.cos(2 * Math.PI * this.phase);
      schedule.integers[record + STEP_RECORD.noiseKey] = hash(this.noiseCounter);
      this.fingers.writeStep(schedule, step, model.grid, timeStep);
      this.phase = (this.phase + 2 / model.stepsPerPeriod) % 2;
      this.time += timeStep;
      this.probe.writeStep(schedule, step, this.phase);
    }
  }
}
