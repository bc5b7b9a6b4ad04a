/**
 * Shows a fast standing wave as a slow one.
 *
 * The simulation runs at any rate, while the phase on show creeps forward. Whenever the simulation
 * passes that phase, the solver keeps a copy of the surface: a key. The picture then fades towards
 * that key from what it showed before, each turned to the phase on show as if it were a sine. So
 * waves that keep time with the strobe show in full, and any others blur, as they would to an eye,
 * where they would otherwise flicker. Slow motion is a key in every frame, and no fading.
 *
 * Phases are in cycles of the wave.
 */
import { clamp } from '../physics/numerics/scalar.ts';
import type { Stepping } from '../physics/numerics/stepping.ts';

/**
 * The most cycles a second that the surface seems to make. A glint passes twice in each, and must
 * stay clear of three flashes a second.
 */
export const SHOWN_RATE = 1.25;
/** A strobe shows at most this share of the cycles, or keys would come too seldom. */
export const SHOWN_SHARE = 0.625;

/** How a picture may move without flashing. */
export interface FlashLimits {
  /** The most cycles a second that may be seen. */
  readonly rate: number;
  /** s for which a strobed picture remembers earlier keys. */
  readonly persistence: number;
  /** A phase, on the scale of `Strobe.shown`, at which the waves are tallest. */
  readonly crest?: number;
}

/** A still picture creeps to the crest at this many cycles a second, and stops this near it. */
const STILL = { creep: 0.15, nearEnough: 0.04 };

export const DEFAULT_FLASH_LIMITS: FlashLimits = { rate: SHOWN_RATE, persistence: 0.36 };

/** `Strobe.keyframeAfter` for a frame that keeps no key. */
export const NO_KEYFRAME = -1;

/**
 * The weights of a state's height and velocity that give the height `turn` cycles later. They are
 * exact for a sine through its height and the height one step before, η − v dt.
 */
export function heightWeight(turn: number, { stepsPerCycle }: Stepping): number {
  const stepAngle = (2 * Math.PI) / stepsPerCycle;
  const angle = 2 * Math.PI * turn;
  return (Math.sin(angle + stepAngle) - Math.sin(angle)) / Math.sin(stepAngle);
}

export function velocityWeight(turn: number, { stepsPerCycle, timeStep }: Stepping): number {
  return (timeStep * Math.sin(2 * Math.PI * turn)) / Math.sin((2 * Math.PI) / stepsPerCycle);
}

export class Strobe {
  /** What the solver must do for the frame just planned: take `steps`, and keep a key on the way. */
  steps = 0;
  keyframeAfter = NO_KEYFRAME;
  /** The cycles that the frame stands for. In slow motion that may be less than a step. */
  cycles = 0;
  strobing = false;
  /** Set it to hold the phase on show at a crest, while time runs on. */
  still = false;
  /** The phase on show, counted without end. */
  shown = 0;
  /** The simulation's phase, less the phase on show, to within whole cycles. */
  ahead = 0;

  /** The phase on show, less that of the picture from before the key, and less the key's. */
  private pictureTurn = 0;
  private keyTurn = 0;
  private keyStepping: Stepping = { stepsPerCycle: 4, timeStep: 0 };
  private keyShare = 1;
  private spareStep = 0;

  /** Shows the simulation's present state, which the solver must then keep as a key. */
  showPresent(stepping: Stepping): void {
    this.keyTurn = 0;
    this.keyStepping = stepping;
    this.keyShare = 1;
    this.ahead = 0;
    this.strobing = false;
    this.spareStep = 0;
  }

  /** The steps, less than a cycle's worth, that would bring the simulation to the phase on show. */
  stepsToShown({ stepsPerCycle }: Stepping): number {
    return Math.max(0, Math.round(-this.aheadWithinCycle() * stepsPerCycle));
  }

  /** Moves the phase on show forward at once. Slow motion then takes the steps to follow it. */
  jump(cycles: number): void {
    this.shown += cycles;
    this.pictureTurn += cycles;
    this.keyTurn += cycles;
    this.ahead -= cycles;
  }

  /** Plans `elapsed` seconds of wall time at `rate` cycles a second, in at most `mostSteps`. */
  plan(
    elapsed: number,
    rate: number,
    showing: FlashLimits,
    stepping: Stepping,
    mostSteps: number,
  ): void {
    const strobing = this.still || rate > showing.rate;
    if (!strobing) this.ahead = this.aheadWithinCycle();
    this.strobing = strobing;

    const moving = strobing ? Math.min(showing.rate, SHOWN_SHARE * rate) : rate;
    const drift = elapsed * (this.still ? this.creepTo(showing.crest) : moving);
    this.jump(drift);
    if (strobing) this.planStrobe(elapsed * rate, stepping, mostSteps);
    else this.planSlowMotion(stepping, mostSteps);
    this.cycles = strobing ? this.steps / stepping.stepsPerCycle : drift;

    if (this.keyframeAfter !== NO_KEYFRAME) {
      this.pictureTurn = drift;
      this.keyStepping = stepping;
      this.keyShare = 0;
    }
    this.keyShare = strobing
      ? 1 - (1 - this.keyShare) * Math.exp(-elapsed / showing.persistence)
      : 1;
  }

  /**
   * Writes the four weights that give the height `later` cycles after the phase on show. They are
   * for the last picture from before the key (its height, and that a quarter of a cycle later), and
   * for the key's height and velocity.
   */
  writeWeights(weights: Float32Array, at: number, later: number): void {
    const { keyShare, keyStepping } = this;
    const angle = 2 * Math.PI * (this.pictureTurn + later);
    weights[at] = (1 - keyShare) * Math.cos(angle);
    weights[at + 1] = (1 - keyShare) * Math.sin(angle);
    weights[at + 2] = keyShare * heightWeight(this.keyTurn + later, keyStepping);
    weights[at + 3] = keyShare * velocityWeight(this.keyTurn + later, keyStepping);
  }

  /** Cycles a second. A standing wave is as tall at its trough, half a cycle from its crest. */
  private creepTo(crest: number = this.shown): number {
    const gap = crest - this.shown;
    const nearest = gap - Math.round(2 * gap) / 2;
    return Math.abs(nearest) > STILL.nearEnough ? STILL.creep * Math.sign(nearest) : 0;
  }

  private aheadWithinCycle(): number {
    return this.strobing ? this.ahead - Math.ceil(this.ahead) : this.ahead;
  }

  private planSlowMotion({ stepsPerCycle }: Stepping, mostSteps: number): void {
    this.steps = clamp(Math.ceil(-this.ahead * stepsPerCycle), 0, mostSteps);
    this.ahead += this.steps / stepsPerCycle;
    this.keyframeAfter = this.steps;
    this.keyTurn = -this.ahead;
  }

  private planStrobe(cycles: number, { stepsPerCycle }: Stepping, mostSteps: number): void {
    const due = Math.min(this.spareStep + cycles * stepsPerCycle, mostSteps);
    this.steps = Math.floor(due);
    this.spareStep = due % 1;
    this.keyframeAfter = NO_KEYFRAME;

    const before = this.ahead;
    this.ahead += this.steps / stepsPerCycle;
    const laps = Math.floor(this.ahead);
    if (laps < 1) return;
    this.keyframeAfter = clamp(Math.round((laps - before) * stepsPerCycle), 0, this.steps);
    this.keyTurn = -before - this.keyframeAfter / stepsPerCycle;
    this.ahead -= laps;
  }
}
