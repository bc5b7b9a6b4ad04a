import type { ComputeDevice } from '../core/solver.ts';
import { MAX_STEPS } from '../physics/liquid/schedule.ts';

/** The most cell-steps in one call to a solver: few enough not to trip a slow GPU's watchdog. */
const MAX_CELL_STEPS = { software: 1e7, hardware: 5e7 };
/** A batch of calls that takes fewer ms than this is doubled, or the GPU would idle between batches. */
const MIN_BATCH_TIME = 12;
const MAX_CALLS = 16;

/** The most steps that a solver should be given at once, on a grid of this many cells. */
export function maxStepsPerCall(
  { software }: Pick<ComputeDevice, 'software'>,
  cells: number,
): number {
  return Math.max(1, Math.floor(MAX_CELL_STEPS[software ? 'software' : 'hardware'] / cells));
}

/**
 * Takes these steps as fast as the solver can, queueing each batch while the one before it finishes.
 * The steps in each call do not depend on the clock, so the rounding of the result does not either.
 */
export async function runInBatches(
  solver: Pick<ComputeDevice, 'software' | 'stopped' | 'idle'>,
  cells: number,
  steps: number,
  run: (count: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  const perCall = Math.min(maxStepsPerCall(solver, cells), MAX_STEPS);
  for (let left = steps, calls = 1; left > 0 && !solver.stopped && !signal?.aborted;) {
    const [previous, began, first] = [solver.idle(), performance.now(), left === steps];
    for (let i = 0; i < calls && left > 0; i++, left -= perCall) run(Math.min(left, perCall));
    await previous;
    if (!first && performance.now() - began < MIN_BATCH_TIME)
      calls = Math.min(2 * calls, MAX_CALLS);
  }
}
