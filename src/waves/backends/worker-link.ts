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
