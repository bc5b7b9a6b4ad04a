import { MAX_FINGERS, STEP_RECORD, type Schedule } from '../liquid/schedule.ts';
import { clamp, DEGREE } from '../numerics/scalar.ts';
import { ProbedTimeline } from '../surface/probe.ts';
import type { TankModel } from './model.ts';
import type { Mover, Point } from './objects.ts';
import { relativeTo } from './shapes.ts';

/** Every source has started after far fewer cycles than this, and a float counts them well up to here. */
const LAST_CYCLE_COUNTED = 1e5;

/** mm from where a moving dipper starts to the edge that it runs to. */
function runOf({ x, y, angle }: Mover, width: number): number {
  const toEdge = (from: number, along: number): number =>
    Math.abs(along) < 1e-9 ? Infinity : (width / 2 - Math.sign(along) * from) / Math.abs(along);
  return Math.max(
    1,
    Math.min(toEdge(x, Math.cos(angle * DEGREE)), toEdge(y, Math.sin(angle * DEGREE))),
  );
}

/** Where a moving dipper is at `time` s, and the seconds to the nearer end of its run. */
export function moverAt(
  mover: Mover,
  width: number,
  time: number,
): { position: Point; fromEnd: number } {
  if (mover.speed === 0) return { position: [mover.x, mover.y], fromEnd: time };
  const duration = runOf(mover, width) / mover.speed;
  const elapsed = time % duration;
  return {
    position: relativeTo(mover, mover.speed * elapsed, 0),
    fromEnd: Math.min(elapsed, duration - elapsed),
  };
}

/** A tank's timeline. Its phase counts the sources' cycles from time zero. */
export class TankTimeline extends ProbedTimeline<TankModel> {
  protected writeStep(schedule: Schedule, step: number, model: TankModel): void {
    const { floats, integers } = schedule;
    const { grid, stepping } = model;
    const record = step * STEP_RECORD.length;
    const sin = Math.sin(2 * Math.PI * this.phase);
    floats[record + STEP_RECORD.sourceCos] = Math.cos(2 * Math.PI * this.phase);
    floats[record + STEP_RECORD.sourceSin] = sin;
    floats[record + STEP_RECORD.sourceCycles] = Math.min(this.phase, LAST_CYCLE_COUNTED);
    this.fingers.writeStep(schedule, step, grid, stepping.timeStep);
    for (const object of model.objects) {
      const count = integers[record + STEP_RECORD.fingerCount];
      if (object.kind !== 'mover' || count === MAX_FINGERS) continue;
      const { position, fromEnd } = moverAt(object, grid.shownWidth, this.time);
      const at = record + STEP_RECORD.fingers + 4 * count;
      floats[at] = position[0] / grid.spacing + (grid.columns - 1) / 2;
      floats[at + 1] = position[1] / grid.spacing + (grid.rows - 1) / 2;
      // It fades in and out over a cycle. A finger's pressure is positive downwards.
      floats[at + 2] = -sin * model.moverStrength * clamp(fromEnd * model.waveFrequency, 0, 1);
      integers[record + STEP_RECORD.fingerCount]++;
    }
    this.phase += 1 / stepping.stepsPerCycle;
    this.probe.writeStep(schedule, step, this.phase);
  }
}
