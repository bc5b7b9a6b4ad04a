/** The drag and the lift against time, as coefficients, and what they come to. Times are in chords. */
import { FIRMING } from './schedule.ts';

/** How much of the past is kept, and the most of it that is averaged. */
export const HISTORY = 40;
const LONGEST_WINDOW = 30;
/** Of the time since the last disturbance, the share that is averaged. The rest is for settling. */
const WINDOW_SHARE = 0.6;
/** A flow that has found no rhythm by this age never will, and its mean must do. */
export const PATIENCE = 50;
/** The least swing of the lift that counts as shedding, and the most that its periods may differ. */
const SHEDDING = { swing: 0.01, unevenness: 0.2 };
/** Steady forces are judged over this long. */
const STEADY_WINDOW = 5;
/** As shares of the whole force: the most that a settled mean drifts between the halves of its window. */
const DRIFT = { steady: 0.004, shedding: 0.02 };

export interface Summary {
  readonly drag: number;
  readonly lift: number;
  /** Vortex pairs for each chord travelled, or 0 if there is no regular shedding. */
  readonly strouhal: number;
  /** How the means have come to be trusted, once they can be. */
  readonly settled: 'steady' | 'shedding' | 'irregular' | undefined;
  /** From 0 to 1: how long it has had, of the most that it can need. */
  readonly waited: number;
}

export class ForceLog {
  times: number[] = [];
  drags: number[] = [];
  lifts: number[] = [];

  private since = FIRMING;
  private known: Summary | undefined;

  get summary(): Summary {
    return (this.known ??= this.summarise());
  }

  add(time: number, drag: number, lift: number): void {
    if (time - this.times[0] > 1.2 * HISTORY) {
      const old = this.indexAt(time - HISTORY);
      for (const column of [this.times, this.drags, this.lifts]) column.splice(0, old);
    }
    this.times.push(time);
    this.drags.push(drag);
    this.lifts.push(lift);
    this.known = undefined;
  }

  /** The means then start afresh. */
  disturb(time: number): void {
    this.since = Math.max(time, FIRMING);
    this.known = undefined;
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
    for (let i = this.indexAt(from); i < times.length && swing > SHEDDING.swing; i++) {
      dipped ||= lifts[i] < lift - swing / 3;
      if (!dipped || lifts[i] < lift) continue;
      found.push(
        times[i] - ((times[i] - times[i - 1]) * (lifts[i] - lift)) / (lifts[i] - lifts[i - 1]),
      );
      dipped = false;
    }
    return found;
  }

  private holds(from: number, middle: number, to: number, drift: number): boolean {
    const [a, b] = [this.over(from, middle), this.over(middle, to)];
    return (
      Math.hypot(a.drag - b.drag, a.lift - b.lift, a.swing - b.swing) <=
      drift * Math.hypot(b.drag, b.lift, b.swing)
    );
  }

  private summarise(): Summary {
    const now = this.times.at(-1) ?? 0;
    const age = Math.max(0, now - this.since);
    const waited = Math.min(1, age / PATIENCE);
    const from = now - Math.min(LONGEST_WINDOW, WINDOW_SHARE * age);
    const rises = this.rises(from, now);
    const [first, middle, last] = [rises[0], rises[rises.length >> 1], rises.at(-1)!];
    const period = (last - first) / (rises.length - 1);
    const sheds =
      rises.length > 2 &&
      rises
        .slice(1)
        .every((rise, i) => Math.abs((rise - rises[i]) / period - 1) < SHEDDING.unevenness) &&
      // A wobble that is dying away is no shedding.
      this.over(middle, last).swing > 0.8 * this.over(first, middle).swing;
    if (sheds) {
      const settled =
        waited === 1 || this.holds(first, middle, last, DRIFT.shedding) ? 'shedding' : undefined;
      return { ...this.over(first, last), strouhal: 1 / period, settled, waited };
    }
    const start = now - STEADY_WINDOW;
    const lately = this.over(start, now);
    const calm =
      lately.swing <= DRIFT.steady * Math.hypot(lately.drag, lately.lift) &&
      this.holds(start, now - STEADY_WINDOW / 2, now, DRIFT.steady);
    if (calm && start >= from) return { ...lately, strouhal: 0, settled: 'steady', waited };
    const means =
      age > 1
        ? this.over(from, now)
        : { drag: this.drags.at(-1) ?? 0, lift: this.lifts.at(-1) ?? 0 };
    return { ...means, strouhal: 0, settled: waited === 1 ? 'irregular' : undefined, waited };
  }
}
