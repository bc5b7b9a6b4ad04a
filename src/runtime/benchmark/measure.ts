/** How the benchmark times work. docs/developer/performance.md gives the method. */
import type { ComputeDevice } from '../../core/solver.ts';
import { countToFill, medianTimes, timeOn, type TimedJob } from '../../gpu/timing.ts';

export const ROUNDS = 5;
/** The least length of one timing, in ms. */
const SAMPLE = 120;
/** A timing is also at least this many times as long as the lag, which is 100 ms in Firefox. */
const TIMES_THE_LAG = 10;

/** Work that a solver can repeat, such as a step or a picture. */
export interface Work {
  run(count: number): unknown;
  /** Counts are multiples of this. */
  readonly batch?: number;
  /** Called before each timing, and not timed. */
  readonly prepare?: () => void;
}

export interface Job {
  readonly time: TimedJob;
  readonly batch?: number;
}

export function jobOf(solver: ComputeDevice, work: Work, signal: AbortSignal): Job {
  return {
    batch: work.batch,
    time(count) {
      work.prepare?.();
      return timeOn(solver, () => work.run(count), signal);
    },
  };
}

/** The ms that one unit of each job takes. */
export async function unitTimes(jobs: readonly Job[]): Promise<number[]> {
  const sized = [];
  for (const { time, batch } of jobs) {
    const lag = Math.min(await time(0), await time(0));
    const count = await countToFill(time, Math.max(SAMPLE, TIMES_THE_LAG * lag), { batch });
    sized.push({ time, count });
  }
  return medianTimes(sized, ROUNDS, async ({ time, count }) => (await time(count)) / count);
}
