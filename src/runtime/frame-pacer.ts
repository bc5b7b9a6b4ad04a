import { RateAverage } from './rate-average.ts';
import { SHOWN_RATE, SHOWN_SHARE } from './strobe.ts';

/** s. A longer gap is a stall or a hidden page, and the simulation does not try to catch up. */
const LONGEST_FRAME = 0.1;
/** s. Longer than a frame of a 30 Hz screen, so that such a screen does not count as overload. */
const LATE_FRAME = 0.045;
/** s. Going flat out, fewer pictures leave more time for steps. */
const LATE_FRAME_FLAT_OUT = 0.085;
/** Runs in the solver's hands at once. Two keep it fed; more would only add lag. */
const MOST_PENDING = 2;
/** s of wall time for which time stays slow after the last finger lifts. */
const SLOW_AFTER_TOUCH = 2;
/** Time then comes back from this many cycles a second, growing by e in this many seconds. */
const EASING = { from: 6, seconds: 0.4 };
/** Cell-steps a second: beyond any device, and there to keep the numbers finite. */
const MOST_AFFORDABLE = 1e12;
/** 1/s: the rates at which the work grows, before it has met the device's limit and near it. */
const BOLDNESS = { first: 3, wary: 0.5 };
/** Going flat out, a frame that left the solver idle is followed by one this many times as large. */
const IDLE_GROWTH = 1.5;
/** s over which the real-time factor is averaged. */
const AVERAGING = 0.6;

/** How the last frame went. */
export interface PlayedFrame {
  /** Of wall time. */
  seconds: number;
  /** Whether the solver kept it waiting. */
  waited: boolean;
  /** Whether the device could afford only slow motion, so that no more steps can be shed. */
  slowest: boolean;
}

/** Decides how fast a wave simulation runs: as asked, unless it is touched or the device is slow. */
export class FramePacer {
  /** Seconds of wall time that the frame now due should cover. */
  elapsed = 0;
  readonly frame: PlayedFrame = { seconds: 0, waited: false, slowest: false };
  /** s from one frame to the next, smoothed. */
  frameTime = 0;

  /** Cell-steps a second. It starts at what a slow CPU can do, and feels its way from there. */
  private affordable = 1e7;
  private boldness = BOLDNESS.first;
  private waited = 0;
  /** s, smoothed, since one late frame is no reason to slow down. */
  private usualFrame = 0;
  private solverWasBusy = false;
  private solverWasFull = false;
  /** Whether going flat out has yet to fill the solver's queue. */
  private probing = true;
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
    return this.sinceTouch < SLOW_AFTER_TOUCH;
  }

  /** Call it on every tick of the screen. False means that the solver cannot take a frame yet. */
  tick(elapsed: number, pending: number, touching: boolean): boolean {
    this.sinceTouch = touching ? 0 : this.sinceTouch + elapsed;
    this.waited += elapsed;
    this.solverWasBusy ||= pending > 0;
    this.solverWasFull ||= pending >= MOST_PENDING;
    if (pending >= MOST_PENDING) return false;
    this.elapsed = Math.min(this.waited, LONGEST_FRAME);
    this.usualFrame += 0.3 * (this.elapsed - this.usualFrame);
    this.overloaded = this.solverWasBusy && Math.min(this.usualFrame, this.waited) > this.lateFrame;
    return true;
  }

  /**
   * Cycles a second for the frame now due. `asked` may be Infinity, `shownRate` is the most that
   * the eye can follow, `cycleCost` is the cell-steps in a cycle, and a frame holds at most `mostCycles`.
   */
  rate(asked: number, shownRate: number, cycleCost: number, mostCycles: number = Infinity): number {
    this.lateFrame = asked === Infinity ? LATE_FRAME_FLAT_OUT : LATE_FRAME;
    if (this.touched || asked <= SHOWN_RATE) return Math.min(asked, shownRate);
    const eased = EASING.from * Math.exp((this.sinceTouch - SLOW_AFTER_TOUCH) / EASING.seconds);
    const wanted = Math.min(asked, eased, mostCycles / this.elapsed, MOST_AFFORDABLE / cycleCost);
    if (this.overloaded) {
      // A very late frame calls for a deep cut. The root allows for the next, which is just as late.
      const cut = Math.min(0.9, Math.sqrt(LONGEST_FRAME / this.waited));
      this.affordable = cut * Math.min(this.affordable, wanted * cycleCost);
      this.boldness = BOLDNESS.wary;
    } else if (this.affordable < 2 * wanted * cycleCost) {
      // Frames turn late only some time after the limit is passed, but the queue fills at once.
      const boldness = this.solverWasFull ? BOLDNESS.wary : this.boldness;
      if (asked === Infinity && this.solverWasFull) this.probing = false;
      const idle = asked === Infinity && this.probing && !this.solverWasBusy;
      this.affordable *= idle ? IDLE_GROWTH : Math.exp(boldness * this.elapsed);
    }
    // Below this there is only slow motion, and a slower device simply shows fewer frames.
    this.affordable = Math.max(this.affordable, shownRate * cycleCost);
    this.frame.slowest = SHOWN_SHARE * this.affordable < shownRate * cycleCost;
    const rate = Math.min(wanted, this.affordable / cycleCost);
    return rate < wanted && this.frame.slowest ? shownRate : rate;
  }

  /** Ends the frame, which simulated this many seconds. */
  finish(simulated: number): void {
    const kept = Math.exp(-this.waited / AVERAGING);
    this.factor.add(simulated, this.waited);
    this.frame.seconds = this.waited;
    this.frame.waited = this.solverWasBusy;
    this.frameTime += (1 - (this.frameTime > 0 ? kept : 0)) * (this.waited - this.frameTime);
    this.waited = 0;
    this.solverWasBusy = this.solverWasFull = false;
  }

  /** Forgets the recent past, for when time has stopped, jumped or been given a new speed. */
  restart(): void {
    this.sinceTouch = Infinity;
    this.probing = true;
    this.boldness = BOLDNESS.first;
    this.factor.restart();
    this.waited = 0;
  }
}
