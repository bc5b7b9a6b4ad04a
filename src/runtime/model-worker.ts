import type { Remote } from 'comlink';
import { JobWorker } from './job-worker.ts';

/**
 * Builds an experiment's models, grids and starting states in a worker, so that the page stays responsive.
 * The worker passes the same `jobs` to `exposeJobs`. It starts with the first job, and ends when `signal` aborts.
 */
export class ModelWorker<Jobs> {
  private readonly worker: JobWorker<Jobs>;
  private failed = false;

  constructor(
    createWorker: () => Worker,
    private readonly jobs: Jobs,
    signal: AbortSignal,
  ) {
    this.worker = new JobWorker(createWorker);
    signal.addEventListener('abort', () => this.worker.dispose());
  }

  /** The controls must work even if the worker cannot be downloaded, so the page then does the job. */
  async run<Result>(job: (jobs: Jobs | Remote<Jobs>) => Result | Promise<Result>): Promise<Result> {
    if (this.failed) return job(this.jobs);
    try {
      return await this.worker.run(async (jobs) => job(jobs));
    } catch {
      this.failed = true;
      return job(this.jobs);
    }
  }
}
