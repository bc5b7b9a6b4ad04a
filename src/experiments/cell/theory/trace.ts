/** Asks a worker for the cell's onset curve. Only the worker downloads the code of the modes. */
import type { Trace } from '../../../core/notebook.ts';
import { formatNumber } from '../../../core/numbers.ts';
import type { Values } from '../../../core/settings.ts';
import type { OnsetCurve, OnsetSettings, Swept } from '../../../physics/cell/onset-curve.ts';
import { JobWorker } from '../../../runtime/job-worker.ts';
import type { OnsetJobs } from './onset-worker.ts';
import { text } from './strings.ts';

/** ms without a job after which the worker ends. */
const IDLE = 5000;
/** Curves are cached, since a graph is redrawn with every edit. */
const CACHE_SIZE = 40;

const cache = new Map<string, OnsetCurve>();
const worker = new JobWorker<OnsetJobs>(
  () => new Worker(new URL('onset-worker.ts', import.meta.url), { type: 'module' }),
);
let running = 0;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

async function curveOf(...job: Parameters<OnsetJobs['onsetCurve']>): Promise<OnsetCurve> {
  const key = JSON.stringify(job);
  if (cache.has(key)) return cache.get(key)!;
  clearTimeout(idleTimer);
  running++;
  try {
    const curve = await worker.run((jobs) => jobs.onsetCurve(...job));
    if (cache.size > CACHE_SIZE) cache.clear();
    cache.set(key, curve);
    return curve;
  } finally {
    if (--running === 0) idleTimer = setTimeout(() => worker.dispose(), IDLE);
  }
}

export async function trace(given: Values, swept: string, values: number[]): Promise<Trace> {
  const settings = { ...given, liquid: 'custom', [swept]: 0 } as unknown as OnsetSettings;
  const { points, cutAt } = await curveOf(settings, swept as Swept, values);
  const size = (name: 'width' | 'depth'): string =>
    (name === swept ? [values[0], values.at(-1)!] : [settings[name]])
      .map((value) => formatNumber(value, name === swept ? 3 : 4))
      .join('–');
  const problem = (): string => {
    const [words, most] = [text().tooShort, String(cutAt)];
    if (points.length === 0) return words.everywhere(most);
    if (swept !== 'frequency') return words.inPart(most);
    return words.above(formatNumber(points.at(-1)!.value, 3), most);
  };
  return {
    points: points.map(({ value, ...point }) => ({
      ...point,
      [swept]: value,
      period: 1 / point.cycleRate,
      petals: 2 * point.diameters,
    })),
    label: () => text().curve,
    note() {
      const { note, withSurface, withEdge } = text();
      const { surface, edge } = settings;
      return note(size('width'), size('depth'), withSurface[surface], withEdge[edge]);
    },
    problem: cutAt ? problem : undefined,
  };
}
