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
