import type { Solver } from '../core/solver.ts';
import { MAX_STEPS } from '../physics/liquid/schedule.ts';

/** Cell-steps in one run: few enough not to trip a slow GPU's watchdog. */
const LARGEST_RUN = { software: 1e7, hardware: 5e7 };
/** ms. Runs that finish sooner go in larger batches, or the GPU would idle while the news travels. */
const SHORTEST_BATCH = 12;
const MOST_RUNS = 16;

/** The most steps that a solver should be given at once, on a grid of this many cells. */
export function maxStepsPerCall({ software }: Pick<Solver, 'software'>, cells: number): number {
  return Math.max(1, Math.floor(LARGEST_RUN[software ? 'software' : 'hardware'] / cells));
}

/**
 * Keeps a solver fed until it has taken these steps, with one batch in hand while the last finishes.
 * The runs' lengths owe nothing to the clock, so neither does the rounding of the result.
 */
export async function runInBatches(
  solver: Pick<Solver, 'software' | 'stopped' | 'idle'>,
  cells: number,
  steps: number,
  run: (count: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  const most = Math.min(maxStepsPerCall(solver, cells), MAX_STEPS);
  for (let left = steps, runs = 1; left > 0 && !solver.stopped && !signal?.aborted;) {
    const [previous, began, first] = [solver.idle(), performance.now(), left === steps];
    for (let i = 0; i < runs && left > 0; i++, left -= most) run(Math.min(left, most));
    await previous;
    if (!first && performance.now() - began < SHORTEST_BATCH) runs = Math.min(2 * runs, MOST_RUNS);
  }
}
