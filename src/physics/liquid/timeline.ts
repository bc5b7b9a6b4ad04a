import { hash } from '../numerics/hash.ts';
import type { Stepping } from '../numerics/stepping.ts';
import { Fingers } from './fingers.ts';
import { STEP_RECORD, type Schedule } from './schedule.ts';

/** Where a timeline stood at one moment. */
export interface TimelineSnapshot {
  /** s */
  readonly time: number;
  /** Goes back to that moment, from which the same shaking, noise and taps will follow. */
  rewind(): void;
}

/**
 * Simulated time, and all that follows it: the shaking's phase, the noise and the fingers. It keeps
 * them in doubles, and unbroken across a change of settings.
 */
export abstract class LiquidTimeline<Model extends { readonly stepping: Stepping }> {
  readonly fingers = new Fingers();
  /** s */
  time = 0;
  /** Periods of the shaking. */
  phase = 0;
  private noiseCounter = 0;

  restart(seed: number): void {
    this.time = 0;
    this.phase = 0;
    this.noiseCounter = hash(seed);
    this.fingers.clear();
  }

  get moment(): TimelineSnapshot {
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
  fillSchedule(schedule: Schedule, count: number, model: Model): void {
    schedule.count = count;
    for (let step = 0; step < count; step++) {
      this.noiseCounter = (this.noiseCounter + 1) | 0;
      schedule.integers[step * STEP_RECORD.length + STEP_RECORD.noiseKey] = hash(this.noiseCounter);
      this.writeStep(schedule, step, model);
      this.time += model.stepping.timeStep;
    }
  }

  /** Writes the rest of one step's record, and moves the phase on. */
  protected abstract writeStep(schedule: Schedule, step: number, model: Model): void;
}
