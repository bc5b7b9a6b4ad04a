import type { Band } from '../../../physics/faraday/chart-window.ts';
import type { Overview, TongueChart } from '../../../physics/faraday/stability.ts';
import type { FilledDish } from '../../../physics/faraday/threshold.ts';
import { JobWorker } from '../../../runtime/job-worker.ts';
import type { ChartJobs } from './chart-worker.ts';

export type Chart = TongueChart | Overview;

const CACHE_SIZE = 24;
/** A chart is used until the frequency is within this share of its width from an edge. */
const EDGE = 0.12;

function covers(chart: Chart, frequency: number | undefined, limits: Band): boolean {
  if (!frequency || !('window' in chart)) return true;
  const [low, high] = chart.window;
  const edge = EDGE * (high - low);
  return (
    (low === limits[0] || frequency > low + edge) && (high === limits[1] || frequency < high - edge)
  );
}

/**
 * Computes charts in a worker, and caches the latest few. A request is ignored while the worker is busy.
 * `changed` is called when it has finished, so the caller can ask again for what it wants by then.
 */
export class Charts {
  failed = false;

  private readonly worker = new JobWorker<ChartJobs>(
    () => new Worker(new URL('chart-worker.ts', import.meta.url), { type: 'module' }),
  );
  private job: Promise<Chart> | undefined;
  /** The most recently used chart comes first, so that it stays on screen for as long as it covers the frequency. */
  private cache: { key: string; chart: Chart }[] = [];

  constructor(
    private readonly limits: Band,
    private readonly changed: () => void,
  ) {}

  /** The tongues round `frequency`, or without it an overview. Undefined until it is ready. */
  get(dish: FilledDish, frequency?: number): Chart | undefined {
    const key = JSON.stringify([dish, frequency === undefined]);
    const found = this.cache.find(
      (one) => one.key === key && covers(one.chart, frequency, this.limits),
    );
    if (found) this.cache = [found, ...this.cache.filter((one) => one !== found)];
    else if (!this.job && !this.failed) void this.compute(key, dish, frequency);
    return found?.chart;
  }

  release(): void {
    this.job = undefined;
    this.worker.dispose();
  }

  private async compute(key: string, dish: FilledDish, frequency?: number): Promise<void> {
    const { limits } = this;
    const job = (this.job = this.worker.run<Chart>((jobs) =>
      frequency ? jobs.tongueChart(dish, frequency, limits) : jobs.overviewOf(dish, limits),
    ));
    const chart = await job.catch(() => undefined);
    if (this.job !== job) return;
    if (chart) this.cache = [{ key, chart }, ...this.cache.slice(0, CACHE_SIZE - 1)];
    this.failed = !chart;
    this.job = undefined;
    this.changed();
  }
}
