import type { Atlas, atlasOf, AtlasLimits } from '../../../physics/cell/atlas.ts';
import type { Vessel } from '../../../physics/cell/normal-modes.ts';
import { JobWorker } from '../../../runtime/job-worker.ts';
import { specs } from '../settings.ts';

export const LIMITS: AtlasLimits = {
  lowest: specs.frequency.min,
  highest: specs.frequency.max,
  strongest: specs.amplitude.max,
};

/** ms that a dish must stay the same before its atlas is begun, so that a drag starts no workers. */
const DELAY = 150;

/** Works out atlases in a worker, one at a time, and keeps the latest. */
export class AtlasSource {
  private latest: { key: string; atlas: Atlas | 'failed' } | undefined;
  private job: { key: string; timer: ReturnType<typeof setTimeout> } | undefined;
  private readonly worker = new JobWorker<{ atlasOf: typeof atlasOf }>(
    () => new Worker(new URL('worker.ts', import.meta.url), { type: 'module' }),
  );

  /** The atlas of the dish with this key. If that is not ready, it is begun, and `done` is called later. */
  get(key: string, vessel: Vessel, done: () => void): Atlas | 'failed' | 'working' {
    if (this.job?.key !== key) this.stop();
    if (this.latest?.key === key) return this.latest.atlas;
    const work = async (): Promise<void> => {
      const { job } = this;
      const atlas = await this.worker
        .run((jobs) => jobs.atlasOf(vessel, LIMITS))
        .catch(() => 'failed' as const);
      if (this.job !== job) return;
      this.stop();
      this.latest = { key, atlas };
      done();
    };
    this.job ??= { key, timer: setTimeout(() => void work(), DELAY) };
    return 'working';
  }

  /** Abandons any work. */
  stop(): void {
    clearTimeout(this.job?.timer);
    this.job = undefined;
    this.worker.dispose();
  }

  /** The next `get` begins again. */
  forget(): void {
    this.latest = undefined;
  }
}
