/**
 * The drag and lift coefficients against time, and their means. Times are in chords travelled. The swing
 * is the amplitude of the lift's oscillation.
 */
import { RAMP_TIME } from './schedule.ts';

/** How much of the past is kept, and the most of it that is averaged. */
export const HISTORY = 40;
const MAX_WINDOW = 30;
/** Of the time since the last disturbance, the share that is averaged. The rest is for settling. */
const WINDOW_SHARE = 0.6;
/** A flow that has not settled this long after a disturbance never will, so its mean is accepted as it is. */
export const MAX_SETTLING_TIME = 50;
/** The least swing that counts as periodic, and the most that its periods may differ. */
const PERIODIC = { swing: 0.002, unevenness: 0.2 };
/** The least swing that counts as shedding, and the most of itself that it may lose in a chord. */
const SHEDDING = { swing: 0.01, decay: 0.008 };
/** A swing that falls to this share of itself between the halves of a window is fading, even if it is not periodic. */
const DYING = 0.4;
/** The flow is judged this often, so that when it settles does not depend on how often it is read. */
const REVIEW_INTERVAL = 0.25;
/** Steady forces are judged over this long, and shedding over at least this: the start's own wobble can hold for 8. */
const STEADY_WINDOW = 5;
const SHEDDING_WINDOW = 11;
/** As shares of the whole force: the most that the means and the swing drift between the halves of a settled window. */
const DRIFT = { means: 0.004, swing: 0.01 };
/** Once the flow is found steady or shedding, the limits that say so are this much wider. */
const HYSTERESIS = 1.5;

export interface Summary {
  readonly drag: number;
  readonly lift: number;
  /** Vortex pairs for each chord travelled, or 0 if there is no regular shedding. */
  readonly strouhal: number;
  /** How the flow has settled, or undefined while the means cannot yet be trusted. */
  readonly settled: 'steady' | 'shedding' | 'fading' | 'irregular' | undefined;
  /** From 0 to 1: the time since the last disturbance, as a share of the longest that settling can take. */
  readonly waited: number;
}

interface Motion extends Pick<Summary, 'drag' | 'lift' | 'strouhal'> {
  readonly kind: NonNullable<Summary['settled']>;
  readonly holds: boolean;
}

export class ForceLog {
  times: number[] = [];
  drags: number[] = [];
  lifts: number[] = [];

  private since = RAMP_TIME;
  private cached: Summary | undefined;
  /**
   * How the flow had settled at the last review. Means that have settled stay so until the next
   * disturbance.
   */
  private lastSettled: Summary['settled'];

  get summary(): Summary {
    return (this.cached ??= this.summarise(false));
  }

  add(time: number, drag: number, lift: number): void {
    if (time - this.times[0] > 1.2 * HISTORY) {
      const old = this.indexAt(time - HISTORY);
      for (const column of [this.times, this.drags, this.lifts]) column.splice(0, old);
    }
    const due =
      Math.floor(time / REVIEW_INTERVAL) > Math.floor((this.times.at(-1) ?? 0) / REVIEW_INTERVAL);
    this.times.push(time);
    this.drags.push(drag);
    this.lifts.push(lift);
    this.cached = undefined;
    if (due) this.lastSettled = this.summarise(true).settled;
  }

  /** Restarts the means from this time. */
  disturb(time: number): void {
    this.since = Math.max(time, RAMP_TIME);
    this.lastSettled = undefined;
    this.cached = undefined;
  }

  private indexAt(time: number): number {
    return this.times.findLastIndex((each) => each < time) + 1;
  }

  private over(from: number, to: number): { drag: number; lift: number; swing: number } {
    const [first, last] = [this.indexAt(from), this.indexAt(to)];
    const mean = (values: number[]): number =>
      values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
    const lifts = this.lifts.slice(first, last);
    const lift = mean(lifts);
    return {
      drag: mean(this.drags.slice(first, last)),
      lift,
      swing: Math.sqrt(2 * mean(lifts.map((value) => (value - lift) ** 2))),
    };
  }

  /** When the lift rose through its mean, each time after a proper dip. */
  private rises(from: number, to: number): number[] {
    const { times, lifts } = this;
    const { lift, swing } = this.over(from, to);
    const found: number[] = [];
    let dipped = false;
    for (let i = this.indexAt(from); i < times.length && swing > PERIODIC.swing; i++) {
      dipped ||= lifts[i] < lift - swing / 3;
      if (!dipped || lifts[i] < lift) continue;
      found.push(
        times[i] - ((times[i] - times[i - 1]) * (lifts[i] - lift)) / (lifts[i] - lifts[i - 1]),
      );
      dipped = false;
    }
    return found;
  }

  private holds(from: number, middle: number, to: number): boolean {
    const [a, b] = [this.over(from, middle), this.over(middle, to)];
    const whole = Math.hypot(b.drag, b.lift, b.swing);
    return (
      Math.hypot(a.drag - b.drag, a.lift - b.lift) <= DRIFT.means * whole &&
      Math.abs(a.swing - b.swing) <= DRIFT.swing * whole
    );
  }

  /**
   * The rate at which a falling swing would fall once it was tiny. By Landau's equation the rate is linear
   * in the square of the swing. It is negative if the swing is only coming down to a lasting size.
   */
  private finalDecay(from: number, to: number, period: number): number {
    const apart = (to - from - period) / 2;
    const [a, b, c] = [0, 1, 2].map(
      (i) => this.over(from + i * apart, from + i * apart + period).swing,
    );
    const [earlier, later] = [Math.log(a / b) / apart, Math.log(b / c) / apart];
    return later - ((earlier - later) * c) / (a - c);
  }

  /** What the lift has been doing since `from`, and whether its means hold. */
  private motion(from: number, now: number): Motion {
    const rises = this.rises(from, now);
    const [first, middle, last] = [rises[0], rises[rises.length >> 1], rises.at(-1)!];
    const period = (last - first) / (rises.length - 1);
    const even = (rise: number, i: number): boolean =>
      Math.abs((rise - rises[i]) / period - 1) < PERIODIC.unevenness;
    const hysteresis = (kind: Motion['kind']): number =>
      this.lastSettled === kind ? HYSTERESIS : 1;
    const periodic = rises.length >= 3 && rises.slice(1).every(even);
    // Part of a slow swing can look steady.
    const start = now - Math.max(STEADY_WINDOW, periodic ? period : 0);
    const lately = this.over(start, now);
    const half = (from + now) / 2;
    const remaining = this.over(half, now).swing / this.over(from, half).swing;
    const calm =
      lately.swing <= hysteresis('steady') * DRIFT.means * Math.hypot(lately.drag, lately.lift);
    // A flow that is steady stays so while the last of its wobble goes on shrinking.
    if (
      this.lastSettled === 'steady'
        ? calm || (!periodic && remaining < 1)
        : calm && start >= from && this.holds(start, (start + now) / 2, now)
    )
      return { ...lately, kind: 'steady', strouhal: 0, holds: true };
    if (!periodic) {
      const kind = remaining < DYING ? 'fading' : 'irregular';
      return { ...this.over(from, now), kind, strouhal: 0, holds: false };
    }
    const [early, late] = [this.over(first, middle).swing, this.over(middle, last).swing];
    const decay = (2 * Math.log(early / late)) / (last - first);
    const swings = late > Math.max(SHEDDING.swing, 0.8 * early);
    const limit = hysteresis('shedding') * SHEDDING.decay;
    const fades = !swings || (decay > limit && this.finalDecay(first, last, period) > 0);
    return {
      ...this.over(first, last),
      kind: fades ? 'fading' : 'shedding',
      // A new wake overshoots, and its frequency is reliable while the swing comes down.
      strouhal: swings ? 1 / period : 0,
      holds: !fades && last - first >= SHEDDING_WINDOW && this.holds(first, middle, last),
    };
  }

  private summarise(reviewing: boolean): Summary {
    const now = this.times.at(-1) ?? 0;
    const age = Math.max(0, now - this.since);
    const waited = Math.min(1, age / MAX_SETTLING_TIME);
    const from = now - Math.min(MAX_WINDOW, WINDOW_SHARE * age);
    const { kind, holds, ...means } = this.motion(from, now);
    const latest = age > 1 ? {} : { drag: this.drags.at(-1) ?? 0, lift: this.lifts.at(-1) ?? 0 };
    const settled = this.lastSettled || (reviewing && (holds || waited === 1));
    if (!settled) return { ...means, ...latest, settled: undefined, waited };
    return { ...means, strouhal: kind === 'shedding' ? means.strouhal : 0, settled: kind, waited };
  }
}
