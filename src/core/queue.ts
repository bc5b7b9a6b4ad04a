/** Runs tasks one after another, in the order they were asked for. */
export class TaskQueue {
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  get busy(): boolean {
    return this.waiting > 0;
  }

  /** A task that fails rejects its own promise only. */
  run<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    this.waiting++;
    const result = this.last.then(task).finally(() => this.waiting--);
    this.last = result.catch(() => undefined);
    return result;
  }
}

/** Settles as `work` does, unless `signal` aborts first. Then it rejects at once, with the signal's reason. */
export function unlessAborted<Result>(
  work: Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal!.reason);
    signal?.addEventListener('abort', abort);
    void work.then(resolve, reject).then(() => signal?.removeEventListener('abort', abort));
  });
}
