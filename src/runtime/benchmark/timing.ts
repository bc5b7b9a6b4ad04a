/** The plumbing of a benchmark that gives a row for each back end and grid. */
import { BACKEND_NAMES, type Solver } from '../../core/solver.ts';
import { TOLERANCE } from '../../gpu/parity.ts';
import { text } from './strings.ts';

/** Whether it is a GPU back end on a software adapter, whose times say nothing of a real one's. */
export function isEmulated({ backend, software }: Pick<Solver, 'backend' | 'software'>): boolean {
  return software && backend !== 'cpu';
}

export function nameOf(solver: Pick<Solver, 'backend' | 'software'>): string {
  const name = BACKEND_NAMES[solver.backend];
  return isEmulated(solver) ? text().inSoftware(name) : name;
}

export function errorInWords(miss: number): string {
  return miss < TOLERANCE ? miss.toExponential(0) : text().wrong(miss.toExponential(0));
}

export function leftOut(error: unknown): undefined {
  console.info(`A back end was left out: ${String(error)}`);
  return undefined;
}

/** For `race`: the ms from handing so much of a job to the solver until it has finished. */
export function timer(
  solver: Solver,
  signal: AbortSignal,
  job: (count: number) => unknown,
): (count: number) => Promise<number> {
  return async (count) => {
    signal.throwIfAborted();
    await solver.idle();
    const start = performance.now();
    await job(count);
    await solver.idle();
    if (solver.stopped) throw new Error(text().stopped);
    return performance.now() - start;
  };
}
