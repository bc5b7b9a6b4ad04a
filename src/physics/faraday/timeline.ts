import { STEP_RECORD, type Schedule } from '../liquid/schedule.ts';
import type { DishModel } from './model.ts';
import { ProbedTimeline } from '../surface/probe.ts';

/** A dish's timeline. Its phase stays in [0, 2), since a wave takes two periods of the shaking. */
export class DishTimeline extends ProbedTimeline<DishModel> {
  protected writeStep(schedule: Schedule, step: number, model: DishModel): void {
    const record = step * STEP_RECORD.length;
    schedule.floats[record + STEP_RECORD.shaking] = Math.cos(2 * Math.PI * this.phase);
    this.fingers.writeStep(schedule, step, model.grid, model.stepping.timeStep);
    this.phase = (this.phase + 2 / model.stepsPerTwoPeriods) % 2;
    this.probe.writeStep(schedule, step, this.phase);
  }
}
