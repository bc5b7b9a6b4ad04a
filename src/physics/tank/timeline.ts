import { MAX_FINGERS, STEP_RECORD, type Schedule } from '../liquid/schedule.ts';
import { ProbedTimeline } from '../surface/probe.ts';
import { originColumn } from '../surface/wall.ts';
import { directionAt } from './geometry.ts';
import type { TankModel } from './model.ts';
import type { Mover, Point, TankObject } from './objects.ts';
import { relativeTo } from './shapes.ts';

/** A pulse spreads out and weakens as it travels, so it starts this many times as strong as a dipper's waves. */
const PULSE_STRENGTH = 2.5;

/** mm from where a moving dipper starts to the edge that it runs to. */
function runOf({ x, y, angle }: Mover, width: number): number {
  const toEdge = (from: number, along: number): number =>
    Math.abs(along) < 1e-9 ? Infinity : (width / 2 - Math.sign(along) * from) / Math.abs(along);
  const [cos, sin] = directionAt(angle);
  return Math.max(1, Math.min(toEdge(x, cos), toEdge(y, sin)));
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
  /** The phase at which the pulse sources last started. */
  private pulseStart = 0;

  override restart(seed: number): void {
    super.restart(seed);
    this.pulseStart = 0;
  }

  /** Each pulse source sends one pulse, as it does at time zero. */
  sendPulses(): void {
    this.pulseStart = this.phase;
  }

  protected writeStep(schedule: Schedule, step: number, model: TankModel): void {
    const { floats, integers } = schedule;
    const { grid, stepping } = model;
    const record = step * STEP_RECORD.length;
    floats[record + STEP_RECORD.sourceCos] = Math.cos(2 * Math.PI * this.phase);
    floats[record + STEP_RECORD.sourceSin] = Math.sin(2 * Math.PI * this.phase);
    floats[record + STEP_RECORD.sourceCycles] = this.phase;
    this.fingers.writeStep(schedule, step, model.squareCells, stepping.timeStep);
    for (const object of model.objects) {
      const count = integers[record + STEP_RECORD.fingerCount];
      const push = count < MAX_FINGERS && this.pushOf(object, model);
      if (!push) continue;
      const at = record + STEP_RECORD.fingers + 4 * count;
      floats[at] = push.position[0] / grid.spacing + originColumn(grid);
      floats[at + 1] = push.position[1] / grid.spacing + (grid.rows - 1) / 2;
      // A finger's pressure is positive downwards.
      floats[at + 2] = -push.upwards * model.dipperStrength;
      integers[record + STEP_RECORD.fingerCount]++;
    }
    this.phase += 1 / stepping.stepsPerCycle;
    this.probe.writeStep(schedule, step, this.phase);
  }

  /** Moving dippers and pulses press as fingers do. `upwards` is a share of a dipper's full force. */
  private pushOf(
    object: TankObject,
    { grid, waveFrequency }: TankModel,
  ): { position: Point; upwards: number } | undefined {
    if (object.kind === 'mover') {
      const { position, fromEnd } = moverAt(object, grid.shownWidth, this.time);
      // It fades in and out over a cycle.
      const share = Math.min(1, fromEnd * waveFrequency);
      return { position, upwards: share * Math.sin(2 * Math.PI * this.phase) };
    }
    const cycles = this.phase - this.pulseStart;
    if (object.kind !== 'pulse' || cycles < 0 || cycles >= 1) return undefined;
    // One dip and one lift, whose ripples are mostly of the sources' frequency.
    const upwards = -PULSE_STRENGTH * Math.sin(2 * Math.PI * cycles);
    return { position: [object.x, object.y], upwards };
  }
}
