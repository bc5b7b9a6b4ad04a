/**
 * Shows a fast standing wave as a slow one.
 *
 * The simulation runs at any rate, while the phase on show creeps forward at SHOWN_RATE. Whenever
 * the simulation passes that phase, the solver keeps a copy of the surface: a key. A screen may show
 * many frames between one key and the next, so the picture fades from the older key to the newer,
 * each turned to the phase on show as if it were a sine. Slow motion is the same thing with a key
 * in every frame.
 *
 * Phases are in cycles of the wave.
 */
import { clamp } from '../physics/numerics/scalar.ts';

/** Cycles a second that the surface seems to make. It passes through flat twice as often. */
export const SHOWN_RATE = 1.5;
/** Cycles a second. Any slower, and keys would come too seldom to be worth having. */
export const SLOWEST_STROBE = 2.4;

export interface Stepping {
  readonly stepsPerCycle: number;
  /** s */
  readonly timeStep: number;
}

class Key {
  /** The phase on show, less this key's. */
  turn = 0;
  private stepsPerCycle = 4;
  private timeStep = 0;

  take(turn: number, stepping: Stepping): void {
    this.turn = turn;
    this.stepsPerCycle = stepping.stepsPerCycle;
    this.timeStep = stepping.timeStep;
  }

  /** The weights of the key's height and velocity that give the height `later` cycles on. */
  weigh(weights: Float32Array, at: number, share: number, later: number): void {
    const angle = 2 * Math.PI * (this.turn + later);
    const stepAngle = (2 * Math.PI) / this.stepsPerCycle;
    // Exact for a sine through the key's height and the height one step before, η − v dt.
    const scale = share / Math.sin(stepAngle);
    weights[at] = scale * (Math.sin(angle + stepAngle) - Math.sin(angle));
    weights[at + 1] = scale * this.timeStep * Math.sin(angle);
  }
}

/** `Strobe.keyAfter` for a frame that keeps no key. */
export const NO_KEY = -1;

export class Strobe {
  /** What the solver must do for the frame just planned: take `steps`, and keep a key on the way. */
  steps = 0;
  keyAfter = NO_KEY;

  private older = new Key();
  private newer = new Key();
  private newerShare = 1;
  /** The simulation's phase, less the phase on show, to within whole cycles. */
  private ahead = 0;
  private strobing = false;
  private spareStep = 0;

  /** Shows the simulation's present state, which the solver must then keep as a key. */
  showPresent(stepping: Stepping): void {
    this.newer.take(0, stepping);
    this.newerShare = 1;
    this.ahead = 0;
    this.strobing = false;
    this.spareStep = 0;
  }

  /** The steps, less than a cycle's worth, that would bring the simulation to the phase on show. */
  stepsToShown({ stepsPerCycle }: Stepping): number {
    return Math.max(0, Math.round(-this.aheadWithinCycle() * stepsPerCycle));
  }

  /** Plans `elapsed` seconds of wall time at `rate` cycles a second, in at most `mostSteps`. */
  plan(elapsed: number, rate: number, stepping: Stepping, mostSteps: number): void {
    const strobing = rate >= SLOWEST_STROBE;
    if (!strobing) this.ahead = this.aheadWithinCycle();
    this.strobing = strobing;

    const drift = Math.min(rate, SHOWN_RATE) * elapsed;
    this.older.turn += drift;
    this.newer.turn += drift;
    this.ahead -= drift;
    if (strobing) this.planStrobe(elapsed, rate, stepping, mostSteps);
    else this.planSlowMotion(stepping, mostSteps);
  }

  /**
   * Writes the weights of the older key's height and velocity, and then the newer's, that give the
   * height `later` cycles after the phase on show.
   */
  weigh(weights: Float32Array, at: number, later: number): void {
    this.older.weigh(weights, at, 1 - this.newerShare, later);
    this.newer.weigh(weights, at + 2, this.newerShare, later);
  }

  private aheadWithinCycle(): number {
    return this.strobing ? this.ahead - Math.ceil(this.ahead) : this.ahead;
  }

  private planSlowMotion(stepping: Stepping, mostSteps: number): void {
    this.steps = clamp(Math.ceil(-this.ahead * stepping.stepsPerCycle), 0, mostSteps);
    this.ahead += this.steps / stepping.stepsPerCycle;
    this.keepKey(this.steps, -this.ahead, stepping);
    this.newerShare = 1;
  }

  private planStrobe(elapsed: number, rate: number, stepping: Stepping, mostSteps: number): void {
    const { stepsPerCycle } = stepping;
    const due = this.spareStep + rate * elapsed * stepsPerCycle;
    this.steps = Math.min(Math.floor(due), mostSteps);
    this.spareStep = due % 1;
    this.keyAfter = NO_KEY;

    // A key is taken at the phase that will be on show when it has fully faded in.
    const keyInterval = Math.max(elapsed, 1 / (rate - SHOWN_RATE));
    const lead = (SHOWN_RATE * (keyInterval - elapsed)) % 1;
    const before = this.ahead;
    this.ahead += this.steps / stepsPerCycle;
    const laps = Math.floor(this.ahead - lead);
    if (laps >= 1) {
      const after = clamp(Math.round((lead + laps - before) * stepsPerCycle), 0, this.steps);
      this.keepKey(after, -before - after / stepsPerCycle, stepping);
      this.newerShare = 0;
      this.ahead -= laps;
    }
    this.newerShare = Math.min(1, this.newerShare + elapsed / keyInterval);
  }

  private keepKey(after: number, turn: number, stepping: Stepping): void {
    const spare = this.older;
    this.older = this.newer;
    this.newer = spare;
    this.newer.take(turn, stepping);
    this.keyAfter = after;
  }
}
