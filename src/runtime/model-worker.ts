import type { Remote } from 'comlink';
import type { JobWorker } from './job-worker.ts';

/**
 * Builds an experiment's models, grids and starting states in a worker, so that the page stays responsive.
 * The worker passes the same `jobs` to `exposeJobs`. It starts with the first job, and ends when `signal` aborts.
 */
export class ModelWorker<Jobs> {
  private worker: Promise<JobWorker<Jobs> | undefined> | undefined;

  constructor(
    private readonly createWorker: () => Worker,
    private readonly jobs: Jobs,
    private readonly signal: AbortSignal,
  ) {}

  /**
   * The controls must work even if the worker cannot be downloaded, so the page then does this job and all
   * later ones. An error that the job itself throws is passed on.
   */
  async run<Result>(job: (jobs: Jobs | Remote<Jobs>) => Result | Promise<Result>): Promise<Result> {
    const worker = await (this.worker ??= this.open().catch(() => undefined));
    if (!worker || this.signal.aborted) return job(this.jobs);
    let jobFailed = false;
    try {
      return await worker.run(async (jobs) => {
        try {
          return await job(jobs);
        } catch (error) {
          jobFailed = true;
          throw error;
        }
      });
    } catch (error) {
      if (jobFailed) throw error;
      this.worker = Promise.resolve(undefined);
      return job(this.jobs);
    }
  }

  /** Comlink is downloaded here, since the first frame does not need it. */
  private async open(): Promise<JobWorker<Jobs>> {
    const { JobWorker } = await import('./job-worker.ts');
    const worker = new JobWorker<Jobs>(this.createWorker);
    this.signal.addEventListener('abort', () => worker.dispose());
    return worker;
  }
}
