import type { Grid } from './grid.ts';
import { MOST_FINGERS, STEP_RECORD, type Schedule } from './schedule.ts';

/** s: how long a tap lasts unless told otherwise, and the least that any touch lasts. */
const TAP_SECONDS = 0.01;

/** Move a finger by setting `x` and `y`, and lift it by clearing `held`. */
export interface Finger {
  /** mm from the centre, y up. */
  x: number;
  y: number;
  held: boolean;
}

interface Press extends Finger {
  /** 1 for the model's standard pressure. */
  strength: number;
  /** Where the last schedule left it. */
  fromX: number;
  fromY: number;
  /** s for which it stays down even if it is no longer held. */
  remaining: number;
}

/** The fingers on the surface. Any beyond MOST_FINGERS wait their turn. */
export class Fingers {
  private presses: Press[] = [];

  get touching(): boolean {
    return this.presses.length > 0;
  }

  get full(): boolean {
    return this.presses.length >= MOST_FINGERS;
  }

  /** Presses for `seconds` of simulated time. */
  press(x: number, y: number, seconds: number = TAP_SECONDS): void {
    this.presses.push({ x, y, held: false, strength: 1, fromX: x, fromY: y, remaining: seconds });
  }

  /** Presses until the finger is lifted. */
  hold(x: number, y: number, strength: number): Finger {
    const press = { x, y, held: true, strength, fromX: x, fromY: y, remaining: TAP_SECONDS };
    this.presses.push(press);
    return press;
  }

  /** Keeps only the fingers that are still held. */
  dropLifted(): void {
    this.presses = this.presses.filter((press) => press.held);
  }

  clear(): void {
    this.presses.length = 0;
  }

  /** Writes the fingers into one step, each on its way to where it now is. */
  writeStep(schedule: Schedule, step: number, grid: Grid, timeStep: number): void {
    const record = step * STEP_RECORD.length;
    const count = Math.min(this.presses.length, MOST_FINGERS);
    schedule.integers[record + STEP_RECORD.fingerCount] = count;
    for (let i = count - 1; i >= 0; i--) {
      const press = this.presses[i];
      press.fromX += (press.x - press.fromX) / (schedule.count - step);
      press.fromY += (press.y - press.fromY) / (schedule.count - step);
      const at = record + STEP_RECORD.fingers + 4 * i;
      schedule.floats[at] = press.fromX / grid.spacing + (grid.columns - 1) / 2;
      schedule.floats[at + 1] = press.fromY / grid.spacing + (grid.rows - 1) / 2;
      // A press that ends part way through a step gives that share of a step's push.
      const share = press.held ? 1 : Math.min(1, press.remaining / timeStep);
      schedule.floats[at + 2] = share * press.strength;
      press.remaining = Math.max(0, press.remaining - timeStep);
      if (!press.held && press.remaining === 0) this.presses.splice(i, 1);
    }
  }
}
