/**
 * Shows a fast standing wave as a slow one.
 *
 * The simulation runs at any rate, while the phase on screen advances slowly. Whenever the simulation
 * passes that phase, the renderer saves a copy of the surface, called a keyframe. The picture fades from
 * what it showed before towards the keyframe, and both are shifted to the phase on screen as if they were
 * sine waves. Waves in step with the strobe therefore show in full, and any others blur instead of
 * flickering. In slow motion every frame has a keyframe, and nothing fades.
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
/** A strobe shows at most this share of the cycles, or keyframes would come too seldom. */
export const SHOWN_SHARE = 0.625;

/** How a picture may move without flashing. */
export interface FlashLimits {
  /** The most cycles a second that may be seen. */
  readonly rate: number;
  /** s for which a strobed picture remembers earlier keyframes. */
  readonly persistence: number;
  /** A phase, on the scale of `Strobe.shown`, at which the waves are tallest. */
  readonly crest?: number;
}

/** A still picture moves towards the crest at this many cycles a second, and stops this near it. */
const STILL = { rate: 0.15, nearEnough: 0.04 };

export const DEFAULT_FLASH_LIMITS: FlashLimits = { rate: SHOWN_RATE, persistence: 0.36 };

/** `Strobe.keyframeAfter` for a frame that keeps no keyframe. */
export const NO_KEYFRAME = -1;

/**
 * The weights of a state's height and velocity that give the height `shift` cycles later. They are
 * exact for a sine through its height and the height one step before, η − v dt.
 */
export function heightWeight(shift: number, { stepsPerCycle }: Stepping): number {
  const stepAngle = (2 * Math.PI) / stepsPerCycle;
  const angle = 2 * Math.PI * shift;
  return (Math.sin(angle + stepAngle) - Math.sin(angle)) / Math.sin(stepAngle);
}

export function velocityWeight(shift: number, { stepsPerCycle, timeStep }: Stepping): number {
  return (timeStep * Math.sin(2 * Math.PI * shift)) / Math.sin((2 * Math.PI) / stepsPerCycle);
}

export class Strobe {
  /** What the solver must do for the frame just planned: take `steps`, and keep a keyframe on the way. */
  steps = 0;
  keyframeAfter = NO_KEYFRAME;
  /** The cycles that the frame stands for. In slow motion that may be less than a step. */
  cycles = 0;
  strobing = false;
  /** Set it to hold the phase on screen at a crest, while time runs on. */
  still = false;
  /** The phase on screen. It is not wrapped to one cycle. */
  shown = 0;
  /** The simulation's phase, less the phase on screen, to within whole cycles. */
  ahead = 0;

  /** The phase on screen, less that of the picture from before the keyframe, and less the keyframe's. */
  private pictureShift = 0;
  private keyframeShift = 0;
  private keyframeStepping: Stepping = { stepsPerCycle: 4, timeStep: 0 };
  private keyframeWeight = 1;
  private spareStep = 0;

  /** Shows the simulation's present state, which the solver must then keep as a keyframe. */
  showPresent(stepping: Stepping): void {
    this.keyframeShift = 0;
    this.keyframeStepping = stepping;
    this.keyframeWeight = 1;
    this.ahead = 0;
    this.strobing = false;
    this.spareStep = 0;
  }

  /** The steps, less than a cycle's worth, that would bring the simulation to the phase on screen. */
  stepsToShown({ stepsPerCycle }: Stepping): number {
    return Math.max(0, Math.round(-this.aheadWithinCycle() * stepsPerCycle));
  }

  /** Moves the phase on screen forward at once. Slow motion then takes the steps to follow it. */
  jump(cycles: number): void {
    this.shown += cycles;
    this.pictureShift += cycles;
    this.keyframeShift += cycles;
    this.ahead -= cycles;
  }

  /** Plans `elapsed` seconds of wall time at `rate` cycles a second, in at most `mostSteps`. */
  plan(
    elapsed: number,
    rate: number,
    limits: FlashLimits,
    stepping: Stepping,
    maxSteps: number,
  ): void {
    const strobing = this.still || rate > limits.rate;
    if (!strobing) this.ahead = this.aheadWithinCycle();
    this.strobing = strobing;

    const moving = strobing ? Math.min(limits.rate, SHOWN_SHARE * rate) : rate;
    const drift = elapsed * (this.still ? this.rateTowards(limits.crest) : moving);
    this.jump(drift);
    if (strobing) this.planStrobe(elapsed * rate, stepping, maxSteps);
    else this.planSlowMotion(stepping, maxSteps);
    this.cycles = strobing ? this.steps / stepping.stepsPerCycle : drift;

    if (this.keyframeAfter !== NO_KEYFRAME) {
      this.pictureShift = drift;
      this.keyframeStepping = stepping;
      this.keyframeWeight = 0;
    }
    this.keyframeWeight = strobing
      ? 1 - (1 - this.keyframeWeight) * Math.exp(-elapsed / limits.persistence)
      : 1;
  }

  /**
   * Writes the four weights that give the height `later` cycles after the phase on screen. They are
   * for the last picture from before the keyframe (its height, and that a quarter of a cycle later), and
   * for the keyframe's height and velocity.
   */
  writeWeights(weights: Float32Array, at: number, later: number): void {
    const { keyframeWeight, keyframeStepping } = this;
    const angle = 2 * Math.PI * (this.pictureShift + later);
    weights[at] = (1 - keyframeWeight) * Math.cos(angle);
    weights[at + 1] = (1 - keyframeWeight) * Math.sin(angle);
    weights[at + 2] = keyframeWeight * heightWeight(this.keyframeShift + later, keyframeStepping);
    weights[at + 3] = keyframeWeight * velocityWeight(this.keyframeShift + later, keyframeStepping);
  }

  /** The cycles a second towards the nearest crest or trough, where a standing wave is tallest. */
  private rateTowards(crest: number = this.shown): number {
    const gap = crest - this.shown;
    const nearest = gap - Math.round(2 * gap) / 2;
    return Math.abs(nearest) > STILL.nearEnough ? STILL.rate * Math.sign(nearest) : 0;
  }

  private aheadWithinCycle(): number {
    return this.strobing ? this.ahead - Math.ceil(this.ahead) : this.ahead;
  }

  private planSlowMotion({ stepsPerCycle }: Stepping, maxSteps: number): void {
    this.steps = clamp(Math.ceil(-this.ahead * stepsPerCycle), 0, maxSteps);
    this.ahead += this.steps / stepsPerCycle;
    this.keyframeAfter = this.steps;
    this.keyframeShift = -this.ahead;
  }

  private planStrobe(cycles: number, { stepsPerCycle }: Stepping, maxSteps: number): void {
    const due = Math.min(this.spareStep + cycles * stepsPerCycle, maxSteps);
    this.steps = Math.floor(due);
    this.spareStep = due % 1;
    this.keyframeAfter = NO_KEYFRAME;

    const before = this.ahead;
    this.ahead += this.steps / stepsPerCycle;
    const wholeCycles = Math.floor(this.ahead);
    if (wholeCycles < 1) return;
    this.keyframeAfter = clamp(Math.round((wholeCycles - before) * stepsPerCycle), 0, this.steps);
    this.keyframeShift = -before - this.keyframeAfter / stepsPerCycle;
    this.ahead -= wholeCycles;
  }
}
