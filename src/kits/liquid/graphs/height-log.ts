import type { AnySimulation } from '../simulation.ts';

/** Past this many points, the older half of the log is thinned. */
const MAX_POINTS = 1200;

/** The waves' rms height at the top of their swing, at each checkpoint since time zero. */
export class HeightLog {
  times: number[] = [];
  heights: number[] = [];
  /** s: when the waves were last disturbed. Set it when the settings change. A rate is fitted only after it. */
  undisturbedSince = 0;

  constructor(simulation: AnySimulation) {
    simulation.observers.add({
      restarted: () => Object.assign(this, { times: [], heights: [], undisturbedSince: 0 }),
      checkpointed: ({ moment, stats }) => this.add(moment.time, stats.height),
      touched: () => (this.undisturbedSince = simulation.timeline.time),
    });
  }

  private add(time: number, height: number): void {
    if (time <= (this.times.at(-1) ?? -1) || height === 0) return;
    this.times.push(time);
    this.heights.push(height);
    if (this.times.length < MAX_POINTS) return;
    const kept = (_: number, i: number): boolean => i % 2 === 0 || i > MAX_POINTS / 2;
    this.times = this.times.filter(kept);
    this.heights = this.heights.filter(kept);
  }
}
