import type { Solver } from '../core/solver.ts';

/** A worker that answers every request once, in order. */
export class WorkerLink<Request, Reply> {
  readonly lost: Promise<void>;
  stopped = false;

  /** One for each request that is still to be answered, oldest first. */
  private readonly awaiting: ((reply?: Reply) => void)[] = [];
  private lastReply: Promise<Reply | undefined> = Promise.resolve(undefined);

  /** `receive` sees each reply before anything that waits for it does. */
  constructor(
    private readonly worker: Worker,
    receive: (reply: Reply) => void,
  ) {
    worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
      receive(data);
      this.awaiting.shift()?.(data);
    });
    this.lost = new Promise((resolve) =>
      worker.addEventListener('error', () => {
        this.dispose();
        resolve();
      }),
    );
  }

  send(request: Request, transfer: Transferable[] = []): void {
    this.worker.postMessage(request, transfer);
    this.lastReply = new Promise((resolve) =>
      this.stopped ? resolve(undefined) : this.awaiting.push(resolve),
    );
  }

  async ask(request: Request): Promise<Reply> {
    this.send(request);
    const reply = await this.lastReply;
    if (!reply) throw new Error('The worker has stopped');
    return reply;
  }

  async idle(): Promise<void> {
    await this.lastReply;
  }

  dispose(): void {
    this.stopped = true;
    this.worker.terminate();
    for (const resolve of this.awaiting.splice(0)) resolve();
  }
}

/** The part of a CPU back end that is simply its worker's. */
export abstract class InWorker<Request, Reply> implements Solver {
  readonly backend = 'cpu';
  readonly adapter = 'Web Worker';
  readonly software = true;
  readonly lost: Promise<void>;
  pending = 0;

  protected readonly link: WorkerLink<Request, Reply>;

  constructor(worker: Worker) {
    this.link = new WorkerLink(worker, (reply) => this.receive(reply));
    this.lost = this.link.lost;
  }

  get stopped(): boolean {
    return this.link.stopped;
  }

  idle(): Promise<void> {
    return this.link.idle();
  }

  dispose(): void {
    this.link.dispose();
  }

  protected abstract receive(reply: Reply): void;
}
