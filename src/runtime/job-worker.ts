import { releaseProxy, wrap, type Remote } from 'comlink';
import { unlessAborted } from '../core/queue.ts';

/** Runs slow calculations in a worker, which offers them with Comlink's `expose`. The first job starts it. */
export class JobWorker<Jobs> {
  private running: { worker: Worker; jobs: Remote<Jobs>; stopped: AbortController } | undefined;

  constructor(private readonly createWorker: () => Worker) {}

  /** It rejects if the worker cannot be downloaded, or is disposed of first. */
  run<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result> {
    if (!this.running) {
      const worker = this.createWorker();
      worker.addEventListener('error', () => this.dispose());
      this.running = { worker, jobs: wrap<Jobs>(worker), stopped: new AbortController() };
    }
    return unlessAborted(job(this.running.jobs), this.running.stopped.signal);
  }

  /** Stops the worker. A later job starts another. */
  dispose(): void {
    // Otherwise Comlink would keep an unanswered job, and all that waits for it.
    this.running?.jobs[releaseProxy]();
    this.running?.worker.terminate();
    this.running?.stopped.abort();
    this.running = undefined;
  }
}
