import { follow, type Followed, type Move } from '../../physics/dish/follow.ts';

/** Works out a sweep's moves in a worker, so that the page goes on drawing meanwhile. One at a time. */
export class Follower {
  private worker: Worker | undefined;
  private broken = false;

  async follow(move: Move): Promise<Followed> {
    // The worker is fetched on first use, and the controls must outlive a network that has gone.
    return (this.broken ? undefined : await this.ask(move)) ?? follow(move);
  }

  dispose(): void {
    this.worker?.terminate();
  }

  private ask(move: Move): Promise<Followed | undefined> {
    this.worker ??= new Worker(new URL('follower-worker.ts', import.meta.url), { type: 'module' });
    const { worker } = this;
    return new Promise((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<Followed>) => resolve(data);
      worker.onerror = () => {
        this.broken = true;
        resolve(undefined);
      };
      worker.postMessage(move);
    });
  }
}
