import { MAX_FINGERS, STEP_RECORD, type Schedule } from './schedule.ts';

/** A standard press is this head of liquid (mm), falling by e at this radius (mm). */
export const FINGER_HEAD = 0.6;
export const FINGER_RADIUS = 3;
/** A finger's pressure is left out where it has fallen below exp(−this) of its peak. */
export const FINGER_REACH = 20;

/** s: how long a tap lasts unless told otherwise, and the least that any touch lasts. */
const TAP_SECONDS = 0.01;

/** How much harder than a standard press a hand is. */
const HAND_STRENGTH = 5;

/** Stirring is slower than any ripple, so it must press hard to disturb a pattern. */
const STIRRING_STRENGTH = 20;

/** A grid centred on the origin, with its cells `spacing` mm apart. */
export interface Cells {
  readonly columns: number;
  readonly rows: number;
  readonly spacing: number;
}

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
  /** How many times harder it presses until `remaining` runs out. */
  impact: number;
  /** Where the finger was at the end of the last schedule. */
  fromX: number;
  fromY: number;
  /** s for which it stays down even if it is no longer held. */
  remaining: number;
  /** Moves a finger that is part of the set-up, given the seconds that it has left. */
  path?(this: Press, left: number): void;
}

function isTouch(press: Press): boolean {
  return !press.path;
}

function pressAt(x: number, y: number, strength: number, seconds: number): Press {
  return { x, y, held: false, strength, impact: 1, fromX: x, fromY: y, remaining: seconds };
}

/** The fingers on the surface. Any beyond MAX_FINGERS wait their turn. */
export class Fingers {
  /** How many times harder a hand presses as it lands, for the length of a tap. */
  impact = 1;
  private presses: Press[] = [];

  /** Whether anyone is touching the surface. Stirring does not count. */
  get touching(): boolean {
    return this.presses.some(isTouch);
  }

  get full(): boolean {
    return this.presses.length >= MAX_FINGERS;
  }

  /** Presses for `seconds` of simulated time. */
  press(x: number, y: number, seconds: number = TAP_SECONDS): void {
    this.presses.push(pressAt(x, y, 1, seconds));
  }

  /** Presses as a hand does, until the finger is lifted. */
  hold(x: number, y: number): Finger {
    const press = { ...pressAt(x, y, HAND_STRENGTH, TAP_SECONDS), held: true, impact: this.impact };
    this.presses.push(press);
    return press;
  }

  /** Takes a finger once round a circle of `radius` mm, in `seconds` of simulated time. */
  stir(radius: number, seconds: number): void {
    this.presses.push({
      ...pressAt(radius, 0, STIRRING_STRENGTH, seconds),
      path(left) {
        const angle = (2 * Math.PI * left) / seconds;
        this.x = this.fromX = radius * Math.cos(angle);
        this.y = this.fromY = radius * Math.sin(angle);
      },
    });
  }

  /** Forgets taps that are still waiting. */
  dropLifted(): void {
    this.presses = this.presses.filter((press) => press.held || !isTouch(press));
  }

  /** Returns a way to bring back the presses that are waiting now. A held finger stays as it then is. */
  save(): () => void {
    const saved = this.presses.filter((press) => !press.held).map((press) => ({ ...press }));
    return () => {
      const held = this.presses.filter((press) => press.held);
      this.presses = [...held, ...saved.map((press) => ({ ...press }))];
    };
  }

  clear(): void {
    this.presses.length = 0;
  }

  /** Writes the fingers into one step, each on its way to where it now is. */
  writeStep(schedule: Schedule, step: number, grid: Cells, timeStep: number): void {
    const record = step * STEP_RECORD.length;
    const count = Math.min(this.presses.length, MAX_FINGERS);
    schedule.integers[record + STEP_RECORD.fingerCount] = count;
    for (let i = count - 1; i >= 0; i--) {
      const press = this.presses[i];
      press.path?.(press.remaining);
      press.fromX += (press.x - press.fromX) / (schedule.count - step);
      press.fromY += (press.y - press.fromY) / (schedule.count - step);
      const at = record + STEP_RECORD.fingers + 4 * i;
      schedule.floats[at] = press.fromX / grid.spacing + (grid.columns - 1) / 2;
      schedule.floats[at + 1] = press.fromY / grid.spacing + (grid.rows - 1) / 2;
      // A press that ends part way through a step gives that share of a step's push.
      const share = Math.min(1, press.remaining / timeStep);
      const rest = press.held ? 1 - share : 0;
      schedule.floats[at + 2] = (share * press.impact + rest) * press.strength;
      press.remaining = Math.max(0, press.remaining - timeStep);
      if (!press.held && press.remaining === 0) this.presses.splice(i, 1);
    }
  }
}
