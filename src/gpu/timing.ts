/** Times jobs fairly, for the autotuner and for the benchmark. All times are in ms. */
import type { ComputeDevice } from '../core/solver.ts';
import { clamp, median } from '../physics/numerics/scalar.ts';

/** The time for `count` units of a job. For none, it is the lag: the wait to hear that work is done. */
export type TimedJob = (count: number) => Promise<number>;

/** The time from handing work to a solver until the solver has finished it. */
export async function timeOn(
  solver: ComputeDevice,
  work: () => unknown,
  signal?: AbortSignal,
): Promise<number> {
  await solver.idle();
  signal?.throwIfAborted();
  const start = performance.now();
  await work();
  await solver.idle();
  signal?.throwIfAborted();
  // A lost device finishes everything at once, and so would seem fast.
  if (solver.stopped) throw new Error('The solver has stopped');
  return performance.now() - start;
}

/** The count, in whole batches, at which a job takes about `sample` ms. Finding it warms the job up. */
export async function countToFill(
  time: TimedJob,
  sample: number,
  { batch = 1, min = batch, max = Infinity }: { batch?: number; min?: number; max?: number },
): Promise<number> {
  for (let count = min; ;) {
    let took = await time(count);
    // Compiling or a stall can make one timing long, so a long one is repeated.
    if (took > sample / 2) took = Math.min(took, await time(count));
    count = clamp(batch * Math.ceil((count * Math.min(8, sample / took)) / batch), min, max);
    if (took > sample / 2 || count === max) return count;
  }
}

/** The median time of each item. The items take turns, so that a drift in speed affects all alike. */
export async function medianTimes<Item>(
  items: readonly Item[],
  rounds: number,
  time: (item: Item) => Promise<number>,
): Promise<number[]> {
  const times = items.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, item] of items.entries()) times[at].push(await time(item));
  }
  return times.map((each) => median(each));
}
