import type { Remote } from 'comlink';
import {
  remodelForShaking,
  type RemodelResult,
  type ShakingChange,
} from '../../physics/faraday/remodel.ts';
import { resample, type DishGrid } from '../../physics/faraday/grid.ts';
import { remodel, type DishModel, type DishSetup } from '../../physics/faraday/model.ts';
import type { Surface } from '../../physics/liquid/surface.ts';
import { JobWorker } from '../../runtime/job-worker.ts';
import type { ModelJobs } from './model-worker.ts';

const MAIN_THREAD_JOBS: ModelJobs = { remodelForShaking, remodel, resample };

/** A model as a worker needs it: with the grid's size, and none of its cells. */
function summaryOf({ grid, ...earlier }: DishModel): Pick<ShakingChange, 'earlier' | 'size'> {
  return { earlier, size: { shape: grid.shape, width: grid.width, cellsAcross: grid.cellsAcross } };
}

function modelOf({ model, grid }: RemodelResult, before: DishModel): DishModel {
  return { ...model, grid: grid ?? before.grid };
}

/** Makes new models and surfaces in a worker, so that the page stays responsive. */
export class ModelWorkerClient {
  private readonly worker = new JobWorker<ModelJobs>(
    () => new Worker(new URL('model-worker.ts', import.meta.url), { type: 'module' }),
  );
  private status: 'unused' | 'working' | 'failed' = 'unused';

  constructor(signal: AbortSignal) {
    signal.addEventListener('abort', () => this.worker.dispose());
  }

  /** For a move of the frequency or the amplitude, which may keep a grid that only nearly fits. */
  async remodelForShaking(
    before: DishModel,
    change: Omit<ShakingChange, 'earlier' | 'size'>,
  ): Promise<{ model: DishModel; headStart?: Surface }> {
    const result = await this.run((jobs) =>
      jobs.remodelForShaking({ ...change, ...summaryOf(before) }),
    );
    return { model: modelOf(result, before), headStart: result.headStart };
  }

  /** Gives the same model as `modelDish`. */
  async remodel(before: DishModel, setup: DishSetup): Promise<DishModel> {
    const { earlier, size } = summaryOf(before);
    return modelOf(await this.run((jobs) => jobs.remodel(setup, earlier, size)), before);
  }

  /** Frames wait for this, so it uses the worker only if that has already been downloaded. */
  async resample(surface: Surface, from: DishGrid, to: DishGrid): Promise<Surface> {
    if (this.status === 'unused') return resample(surface, from, to);
    return this.run((jobs) => jobs.resample(surface, from, to));
  }

  /** The controls must work even if the worker cannot be downloaded, so the page then does the job. */
  private async run<Result>(
    job: (jobs: ModelJobs | Remote<ModelJobs>) => Result | Promise<Result>,
  ): Promise<Result> {
    if (this.status === 'failed') return job(MAIN_THREAD_JOBS);
    try {
      const result = await this.worker.run(async (jobs) => job(jobs));
      this.status = 'working';
      return result;
    } catch {
      this.status = 'failed';
      return job(MAIN_THREAD_JOBS);
    }
  }
}
