import { STEP_RECORD, type Schedule } from '../liquid/schedule.ts';
import { LiquidTimeline } from '../liquid/timeline.ts';
import type { PoolModel } from './model.ts';
import { NOISE } from './scheme.ts';
import { COMMON_PERIOD, shakeAt } from './shaking.ts';
import { noiseSize } from './state.ts';

export class PoolTimeline extends LiquidTimeline<PoolModel> {
  /** The rms height, in 1/kc, of the noise that the next step adds. */
  noise = NOISE.step;

  override restart(seed: number): void {
    super.restart(seed);
    this.noise = NOISE.step;
  }

  protected writeStep(schedule: Schedule, step: number, model: PoolModel): void {
    const record = step * STEP_RECORD.length;
    const { timeStep } = model.stepping;
    const periods = model.setup.frequency * timeStep;
    const midStep = this.phase + periods / 2;
    schedule.floats[record + STEP_RECORD.shaking] = shakeAt(model.shaking, midStep);
    schedule.floats[record + STEP_RECORD.noiseSize] = noiseSize(model.rules.modeGrid, this.noise);
    this.fingers.writeStep(schedule, step, model.cells, timeStep);
    this.noise = NOISE.step;
    this.phase = (this.phase + periods) % COMMON_PERIOD;
  }
}
