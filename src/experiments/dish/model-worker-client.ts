import type { DishGrid } from '../../physics/faraday/grid.ts';
import type { DishModel, DishSetup } from '../../physics/faraday/model.ts';
import type { RemodelResult, ShakingChange } from '../../physics/faraday/remodel.ts';
import type { DishStart, StartingWaves } from '../../physics/faraday/starts.ts';
import type { Surface } from '../../physics/liquid/surface.ts';
import { ModelWorker } from '../../runtime/model-worker.ts';
import { jobs } from './model-jobs.ts';

/** A model as a worker needs it: with the grid's size, and none of its cells. */
function summaryOf({ grid, ...earlier }: DishModel): Pick<ShakingChange, 'earlier' | 'size'> {
  return { earlier, size: { shape: grid.shape, width: grid.width, cellsAcross: grid.cellsAcross } };
}

function modelOf({ model, grid }: RemodelResult, before: DishModel): DishModel {
  return { ...model, grid: grid ?? before.grid };
}

/** Makes the dish's models and surfaces in a worker. */
export class ModelWorkerClient {
  private readonly worker: ModelWorker<typeof jobs>;

  constructor(signal: AbortSignal) {
    this.worker = new ModelWorker(
      () => new Worker(new URL('model-worker.ts', import.meta.url), { type: 'module' }),
      jobs,
      signal,
    );
  }

  start(setup: DishSetup, waves: StartingWaves): Promise<DishStart> {
    return this.worker.run(({ startDish }) => startDish(setup, waves));
  }

  /** For a move of the frequency or the amplitude, which may keep a grid that only nearly fits. */
  async remodelForShaking(
    before: DishModel,
    change: Omit<ShakingChange, 'earlier' | 'size'>,
  ): Promise<{ model: DishModel; headStart?: Surface }> {
    const result = await this.worker.run(({ remodelForShaking }) =>
      remodelForShaking({ ...change, ...summaryOf(before) }),
    );
    return { model: modelOf(result, before), headStart: result.headStart };
  }

  /** Gives the same model as `modelDish`. */
  async remodel(before: DishModel, setup: DishSetup): Promise<DishModel> {
    const { earlier, size } = summaryOf(before);
    return modelOf(await this.worker.run(({ remodel }) => remodel(setup, earlier, size)), before);
  }

  resample(surface: Surface, from: DishGrid, to: DishGrid): Promise<Surface> {
    return this.worker.run(({ resample }) => resample(surface, from, to));
  }
}
