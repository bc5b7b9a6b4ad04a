import type { Band } from '../../../physics/faraday/chart-window.ts';
import type { Overview, TongueChart } from '../../../physics/faraday/stability.ts';
import type { FilledDish } from '../../../physics/faraday/threshold.ts';
import type { Request } from './chart-worker.ts';

export type Chart = TongueChart | Overview;

const MOST_KEPT = 24;
/** A chart serves until the frequency is within this share of its width from an edge. */
const EDGE = 0.12;

function keyOf({ dish, frequency }: Request): string {
  return JSON.stringify([dish, frequency === undefined]);
}

function serves(chart: Chart, { frequency, limits }: Request): boolean {
  if (!frequency || !('window' in chart)) return true;
  const [low, high] = chart.window;
  const edge = EDGE * (high - low);
  return (
    (low === limits[0] || frequency > low + edge) && (high === limits[1] || frequency < high - edge)
  );
}

/**
 * Has a worker compute charts, and keeps the latest. Requests never queue up: while it is busy they
 * are ignored, and `changed` is the cue to ask again for whatever is wanted by then.
 */
export class Charts {
  failed = false;

  private worker: Worker | undefined;
  private inHand: Request | undefined;
  /** The one used last comes first, so that a chart stays put while it serves. */
  private kept: { key: string; chart: Chart }[] = [];

  constructor(
    private readonly limits: Band,
    private readonly changed: () => void,
  ) {}

  /** The tongues round `frequency`, or without it an overview. Undefined until it is ready. */
  get(dish: FilledDish, frequency?: number): Chart | undefined {
    const request = { dish, frequency, limits: this.limits };
    const key = keyOf(request);
    const found = this.kept.find((one) => one.key === key && serves(one.chart, request));
    if (found) this.kept = [found, ...this.kept.filter((one) => one !== found)];
    else if (!this.inHand && !this.failed) this.send(request);
    return found?.chart;
  }

  release(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.inHand = undefined;
  }

  private send(request: Request): void {
    this.worker ??= new Worker(new URL('chart-worker.ts', import.meta.url), { type: 'module' });
    this.worker.onmessage = ({ data: chart }: MessageEvent<Chart>) => {
      this.kept = [{ key: keyOf(request), chart }, ...this.kept.slice(0, MOST_KEPT - 1)];
      this.inHand = undefined;
      this.changed();
    };
    this.worker.onerror = () => {
      this.release();
      this.failed = true;
      this.changed();
    };
    this.inHand = request;
    this.worker.postMessage(request);
  }
}
