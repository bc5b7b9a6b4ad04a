/** The worker's side of a `ModelWorker`. */
import { expose, transfer } from 'comlink';

function buffersIn(part: unknown): ArrayBufferLike[] {
  if (ArrayBuffer.isView(part)) return [part.buffer];
  return typeof part === 'object' && part ? Object.values(part).flatMap(buffersIn) : [];
}

/**
 * The typed arrays in a job's result are moved to the page, which would be slow to copy a large grid.
 * A job must therefore return none that the worker keeps.
 */
export function exposeJobs(jobs: Record<string, (...args: never[]) => object>): void {
  const moving = Object.entries(jobs).map(([name, job]) => [
    name,
    (...args: never[]) => {
      const result = job(...args);
      return transfer(result, [...new Set(buffersIn(result))]);
    },
  ]);
  expose(Object.fromEntries(moving));
}
