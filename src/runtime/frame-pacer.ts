import { RateAverage } from './rate-average.ts';
import { MAX_DISPLAY_RATE, MAX_DISPLAY_FRACTION } from './strobe.ts';

/** A gap between frames of more than this many s is a stall or a hidden page, and is not made up for. */
const MAX_FRAME = 0.1;
/** A frame is late after this many s. The frames of a 30 Hz screen are shorter, and so are on time. */
const LATE_FRAME = 0.045;
/** The same at full speed, where fewer pictures leave more time for steps. */
const LATE_FRAME_AT_FULL_SPEED = 0.085;
/** The most unfinished frames that the solver is given. Two keep it busy, and more would only add lag. */
const MAX_PENDING = 2;
/** s of wall time for which time stays slow after the last finger lifts. A picture that lingers needs longer. */
const SLOW_AFTER_TOUCH = { steady: 2, lingering: 3.5 };
/** After a touch, the rate rises from this many cycles a second, by a factor of e in this many seconds. */
const EASING = { from: 6, seconds: 0.4 };
/** The largest budget, in cell-steps a second. No device reaches it: it only keeps the numbers finite. */
const MAX_BUDGET = 1e12;
/** The budget's growth rates in 1/s: before it has reached the device's limit, and near that limit. */
const GROWTH = { first: 3, nearLimit: 0.5 };
/**
 * At full speed, once this many frames in a row have not filled the solver's queue, each is followed by a larger one.
 * The factor depends on whether the frame left the solver idle, or only busy with its picture.
 */
const PROBING = { frames: 3, idle: 1.5, busy: 1.2 };
/** s over which the real-time factor is averaged. */
const AVERAGING = 0.6;

/** How the last frame went. */
export interface PlayedFrame {
  /** Its length in wall time. */
  seconds: number;
  /** Whether the solver kept it waiting. */
  waited: boolean;
  /** Whether it took fewer steps than were asked for, because the device could afford no more. */
  behind: boolean;
  /** Whether the device could afford only slow motion, so that no more steps can be shed. */
  slowest: boolean;
}

/** Decides how fast a wave simulation runs: as asked, unless it is touched or the device is slow. */
export class FramePacer {
  /** Seconds of wall time that the frame now due should cover. */
  elapsed = 0;
  readonly frame: PlayedFrame = { seconds: 0, waited: false, behind: false, slowest: false };
  /** s from one frame to the next, smoothed. */
  frameTime = 0;
  /** Set it if the slow motion after a touch lingers at one phase. */
  lingers = false;

  /** The cell-steps a second that the device can afford. It starts at what a slow CPU can do, and adapts. */
  private budget = 1e7;
  private growth = GROWTH.first;
  private secondsSinceFrame = 0;
  /** The smoothed frame time in s, since one late frame is no reason to slow down. */
  private meanFrame = 0;
  private solverWasBusy = false;
  private solverWasFull = false;
  private framesSinceFull = Infinity;
  private overloaded = false;
  private sinceTouch = Infinity;
  private readonly factor = new RateAverage(AVERAGING);
  private lateFrame = LATE_FRAME;

  /** Simulated seconds for each second of wall time, lately. */
  get realTimeFactor(): number {
    return this.factor.value;
  }

  /** Whether time is slow because of a finger. */
  get touched(): boolean {
    return this.sinceSlow < 0;
  }

  /** s since the slow motion after a touch ended. */
  private get sinceSlow(): number {
    return this.sinceTouch - (this.lingers ? SLOW_AFTER_TOUCH.lingering : SLOW_AFTER_TOUCH.steady);
  }

  /** Call it on every tick of the screen. False means that the solver cannot take a frame yet. */
  tick(elapsed: number, pending: number, touching: boolean): boolean {
    this.sinceTouch = touching ? 0 : this.sinceTouch + elapsed;
    this.secondsSinceFrame += elapsed;
    this.solverWasBusy ||= pending > 0;
    this.solverWasFull ||= pending >= MAX_PENDING;
    if (pending >= MAX_PENDING) return false;
    this.framesSinceFull = this.solverWasFull ? 0 : this.framesSinceFull + 1;
    this.elapsed = Math.min(this.secondsSinceFrame, MAX_FRAME);
    this.meanFrame += 0.3 * (this.elapsed - this.meanFrame);
    this.overloaded =
      this.solverWasBusy && Math.min(this.meanFrame, this.secondsSinceFrame) > this.lateFrame;
    return true;
  }

  /**
   * Cycles a second for the frame now due. `asked` may be Infinity, `shownRate` is the most that
   * the eye can follow, `cycleCost` is the cell-steps in a cycle, and a frame holds at most `maxCycles`.
   */
  rate(asked: number, shownRate: number, cycleCost: number, maxCycles: number = Infinity): number {
    this.lateFrame = asked === Infinity ? LATE_FRAME_AT_FULL_SPEED : LATE_FRAME;
    this.frame.behind = false;
    if (this.touched || asked <= MAX_DISPLAY_RATE) return Math.min(asked, shownRate);
    const eased = EASING.from * Math.exp(this.sinceSlow / EASING.seconds);
    const wanted = Math.min(asked, eased, maxCycles / this.elapsed, MAX_BUDGET / cycleCost);
    if (this.overloaded) {
      // A very late frame needs a large cut. The next frame is already queued and will be equally late, so
      // the cut is made twice. That is the reason for the square root.
      const cut = Math.min(0.9, Math.sqrt(MAX_FRAME / this.secondsSinceFrame));
      this.budget = cut * Math.min(this.budget, wanted * cycleCost);
      this.growth = GROWTH.nearLimit;
    } else if (this.budget < 2 * wanted * cycleCost) {
      // Frames turn late only some time after the limit is passed, but the queue fills at once.
      const growth = this.solverWasFull ? GROWTH.nearLimit : this.growth;
      const probing = asked === Infinity && this.framesSinceFull >= PROBING.frames;
      const factor = this.solverWasBusy ? PROBING.busy : PROBING.idle;
      this.budget *= probing ? factor : Math.exp(growth * this.elapsed);
    }
    // The budget always allows slow motion. If the device is too slow even for that, the frame rate falls.
    this.budget = Math.max(this.budget, shownRate * cycleCost);
    this.frame.slowest = MAX_DISPLAY_FRACTION * this.budget < shownRate * cycleCost;
    const rate = Math.min(wanted, this.budget / cycleCost);
    this.frame.behind = rate < wanted;
    return rate < wanted && this.frame.slowest ? shownRate : rate;
  }

  /** Ends the frame, which simulated this many seconds. */
  finish(simulated: number): void {
    const kept = Math.exp(-this.secondsSinceFrame / AVERAGING);
    this.factor.add(simulated, this.secondsSinceFrame);
    this.frame.seconds = this.secondsSinceFrame;
    this.frame.waited = this.solverWasBusy;
    this.frameTime +=
      (1 - (this.frameTime > 0 ? kept : 0)) * (this.secondsSinceFrame - this.frameTime);
    this.secondsSinceFrame = 0;
    this.solverWasBusy = this.solverWasFull = false;
  }

  /** Forgets the recent past, for when time has stopped, jumped or been given a new speed. */
  restart(): void {
    this.sinceTouch = Infinity;
    this.growth = GROWTH.first;
    this.factor.restart();
    this.secondsSinceFrame = 0;
  }
}
