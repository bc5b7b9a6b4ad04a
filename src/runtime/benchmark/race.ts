/** Times several jobs fairly, for the benchmark. */
import { median } from '../../physics/numerics/scalar.ts';

export interface Runner {
  /** ms for `count` units of the job, until they are wholly finished. */
  time(count: number): Promise<number>;
  /** Counts are multiples of this. */
  readonly batch?: number;
}

export const ROUNDS = 5;
/** ms for one timing, at least. */
const SAMPLE = 120;
/** A timing is also this many times as long as the wait for nothing, which is 100 ms in Firefox. */
const TIMES_THE_LAG = 10;

/** Runs ever more until a timing is long enough, which warms the job up too. */
async function countFor(runner: Runner): Promise<number> {
  const { batch = 1 } = runner;
  const lag = Math.min(await runner.time(0), await runner.time(0));
  const sample = Math.max(SAMPLE, TIMES_THE_LAG * lag);
  for (let count = batch; ;) {
    // The first may pay for compiling, and a stall must not pass for a long enough timing.
    let took = await runner.time(count);
    if (took > sample / 2) took = Math.min(took, await runner.time(count));
    const filling = batch * Math.ceil((count * Math.min(8, sample / took)) / batch);
    if (took > sample / 2) return filling;
    count = filling;
  }
}

/** ms a unit for each: the median of rounds in which they take turns, so that drift hits all alike. */
export async function race(runners: readonly Runner[]): Promise<number[]> {
  const lanes = [];
  for (const runner of runners)
    lanes.push({ runner, count: await countFor(runner), times: [] as number[] });
  for (let round = 0; round < ROUNDS; round++) {
    for (const { runner, count, times } of lanes) times.push((await runner.time(count)) / count);
  }
  return lanes.map(({ times }) => median(times));
}
