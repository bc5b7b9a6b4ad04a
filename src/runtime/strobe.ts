/**
 * Shows a fast wave as a slow one.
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
export const MAX_DISPLAY_RATE = 1.25;
/** A strobe shows at most this share of the cycles, or keyframes would come too seldom. */
export const MAX_DISPLAY_FRACTION = 0.625;

/** How a picture may move without flashing. */
export interface FlashLimits {
  /** The most cycles a second that may be seen. */
  readonly rate: number;
  /** s for which a strobed picture remembers earlier keyframes. */
  readonly persistence: number;
  /** A phase, on the scale of `Strobe.displayPhase`, at which the waves are tallest. */
  readonly crest?: number;
}

/** A still picture moves towards the crest at this many cycles a second, and stops this near it. */
const STILL = { rate: 0.15, nearEnough: 0.04 };

/**
 * A picture that lingers moves at these multiples of its usual rate: the slowest at the chosen phase, and the
 * fastest a quarter of a cycle later. A cycle takes 1 ÷ √(slowest × fastest) times as long, so there are fewer
 * flashes. `fastest` × MAX_DISPLAY_FRACTION is 1, so a strobed picture never overtakes the simulation.
 */
const LINGER = { slowest: 0.16, fastest: 1.6 };

export const DEFAULT_FLASH_LIMITS: FlashLimits = { rate: MAX_DISPLAY_RATE, persistence: 0.36 };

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

function lingeringAt(gap: number): number {
  return LINGER.slowest + (LINGER.fastest - LINGER.slowest) * Math.sin(2 * Math.PI * gap) ** 2;
}

export class Strobe {
  /** What the solver must do for the latest frame: take `steps`, and keep a keyframe on the way. */
  steps = 0;
  keyframeAfter = NO_KEYFRAME;
  /** The cycles that the frame stands for. In slow motion that may be less than a step. */
  cycles = 0;
  strobing = false;
  /** Set it to hold the phase on screen at a crest, while time runs on. */
  still = false;
  /** Set it to hold the phase on screen exactly where it is, while time runs on. */
  frozen = false;
  /** Set it to make the phase on screen linger near this one, and near each half cycle from it. */
  lingerAt: number | undefined;
  /** The phase on screen. It is not wrapped to one cycle. */
  displayPhase = 0;
  /** The simulation's phase minus the phase on screen, to within whole cycles. */
  phaseLead = 0;

  /** The phase on screen minus the phase of the previous picture. */
  private pictureShift = 0;
  /** The phase on screen minus the phase of the keyframe. */
  private keyframeShift = 0;
  private keyframeStepping: Stepping = { stepsPerCycle: 4, timeStep: 0 };
  private keyframeWeight = 1;
  private spareStep = 0;

  /** Shows the simulation's present state, which the solver must then keep as a keyframe. */
  showPresent(stepping: Stepping): void {
    this.keyframeShift = 0;
    this.keyframeStepping = stepping;
    this.keyframeWeight = 1;
    this.phaseLead = 0;
    this.strobing = false;
    this.spareStep = 0;
  }

  /** The steps, less than a cycle's worth, that would bring the simulation to the phase on screen. */
  stepsToDisplayPhase({ stepsPerCycle }: Stepping): number {
    return Math.max(0, Math.round(-this.leadWithinCycle() * stepsPerCycle));
  }

  /** Moves the phase on screen forward at once. Slow motion then takes the steps to follow it. */
  jump(cycles: number): void {
    this.displayPhase += cycles;
    this.pictureShift += cycles;
    this.keyframeShift += cycles;
    this.phaseLead -= cycles;
  }

  /** Advances by `elapsed` seconds of wall time at `rate` cycles a second, in at most `maxSteps`. */
  advanceFrame(
    elapsed: number,
    rate: number,
    limits: FlashLimits,
    stepping: Stepping,
    maxSteps: number,
  ): void {
    const strobing = this.frozen || this.still || rate > limits.rate;
    if (!strobing) this.phaseLead = this.leadWithinCycle();
    this.strobing = strobing;

    const moving = strobing ? Math.min(limits.rate, MAX_DISPLAY_FRACTION * rate) : rate;
    const drift = this.frozen
      ? 0
      : elapsed *
        (this.still ? this.rateTowards(limits.crest) : moving * this.lingering(elapsed * moving));
    this.jump(drift);
    if (strobing) this.advanceStrobe(elapsed * rate, stepping, maxSteps);
    else this.advanceSlowMotion(stepping, maxSteps);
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
  private rateTowards(crest: number = this.displayPhase): number {
    const gap = crest - this.displayPhase;
    const nearest = gap - Math.round(2 * gap) / 2;
    return Math.abs(nearest) > STILL.nearEnough ? STILL.rate * Math.sign(nearest) : 0;
  }

  /** The multiple of the usual rate halfway through a frame that would usually move by `cycles`. */
  private lingering(cycles: number): number {
    if (this.lingerAt === undefined) return 1;
    const gap = this.displayPhase - this.lingerAt;
    return lingeringAt(gap + (cycles * lingeringAt(gap)) / 2);
  }

  private leadWithinCycle(): number {
    return this.strobing ? this.phaseLead - Math.ceil(this.phaseLead) : this.phaseLead;
  }

  private advanceSlowMotion({ stepsPerCycle }: Stepping, maxSteps: number): void {
    this.steps = clamp(Math.ceil(-this.phaseLead * stepsPerCycle), 0, maxSteps);
    this.phaseLead += this.steps / stepsPerCycle;
    this.keyframeAfter = this.steps;
    this.keyframeShift = -this.phaseLead;
  }

  private advanceStrobe(cycles: number, { stepsPerCycle }: Stepping, maxSteps: number): void {
    const due = Math.min(this.spareStep + cycles * stepsPerCycle, maxSteps);
    this.steps = Math.floor(due);
    this.spareStep = due % 1;
    this.keyframeAfter = NO_KEYFRAME;

    const before = this.phaseLead;
    this.phaseLead += this.steps / stepsPerCycle;
    const wholeCycles = Math.floor(this.phaseLead);
    if (wholeCycles < 1) return;
    this.keyframeAfter = clamp(Math.round((wholeCycles - before) * stepsPerCycle), 0, this.steps);
    this.keyframeShift = -before - this.keyframeAfter / stepsPerCycle;
    this.phaseLead -= wholeCycles;
  }
}
