import type { Followed, Move } from '../../physics/faraday/follow.ts';
import type { DishGrid } from '../../physics/faraday/grid.ts';
import type { DishModel, DishSetup } from '../../physics/faraday/model.ts';
import type { Surface } from '../../physics/liquid/surface.ts';
import { work, type Job, type JobName, type Output } from './follower-jobs.ts';

/** A model as a worker needs it: with the grid's size, and none of its cells. */
function summaryOf({ grid, ...earlier }: DishModel): Pick<Move, 'earlier' | 'size'> {
  return { earlier, size: { shape: grid.shape, width: grid.width, cellsAcross: grid.cellsAcross } };
}

function modelOf({ model, grid }: Followed, before: DishModel): DishModel {
  return { ...model, grid: grid ?? before.grid };
}

/** Works out the controls' changes to the dish in a worker, so that the page stays free. One at a time. */
export class ModelWorkerClient {
  private worker: Worker | undefined;
  private answered = false;
  private broken = false;

  /** For a sweep, which may keep a grid that only nearly fits. */
  async follow(
    before: DishModel,
    move: Omit<Move, 'earlier' | 'size'>,
  ): Promise<{ model: DishModel; headStart?: Surface }> {
    const followed = await this.run({
      name: 'follow',
      inputs: [{ ...move, ...summaryOf(before) }],
    });
    return { model: modelOf(followed, before), headStart: followed.headStart };
  }

  /** Gives what `modelDish` does. */
  async refit(before: DishModel, setup: DishSetup): Promise<DishModel> {
    const { earlier, size } = summaryOf(before);
    return modelOf(await this.run({ name: 'refit', inputs: [setup, earlier, size] }), before);
  }

  /** Frames wait for this, so it never waits for the worker's download. */
  async resample(surface: Surface, from: DishGrid, to: DishGrid): Promise<Surface> {
    const job: Job<'resample'> = { name: 'resample', inputs: [surface, from, to] };
    return this.answered ? this.run(job) : work(job);
  }

  dispose(): void {
    this.worker?.terminate();
  }

  private async run<Name extends JobName>(job: Job<Name>): Promise<Output<Name>> {
    // The worker is fetched on first use, and the controls must outlive a network that has gone.
    return (this.broken ? undefined : await this.ask(job)) ?? work(job);
  }

  private ask<Name extends JobName>(job: Job<Name>): Promise<Output<Name> | undefined> {
    this.worker ??= new Worker(new URL('follower-worker.ts', import.meta.url), { type: 'module' });
    const { worker } = this;
    return new Promise((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<Output<Name>>) => {
        this.answered = true;
        resolve(data);
      };
      worker.onerror = () => {
        this.broken = true;
        resolve(undefined);
      };
      worker.postMessage(job);
    });
  }
}
