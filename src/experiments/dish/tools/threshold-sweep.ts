import type { Remote } from 'comlink';
import { html, nothing } from 'lit';
import { formatNumber, formatSigned } from '../../../core/numbers.ts';
import type { ToolContext } from '../../../core/tool.ts';
import { conditionsOf } from '../../../kits/measure/conditions.ts';
import { SweepLog } from '../../../kits/measure/sweep-log.ts';
import { SweepTool, type SweepRanges } from '../../../kits/measure/sweep-tool.ts';
import { undoButtons } from '../../../kits/undo/buttons.ts';
import { historyOf } from '../../../kits/undo/history.ts';
import type { DishSetup } from '../../../physics/faraday/model.ts';
import type { GrowthSample } from '../../../physics/faraday/threshold-search.ts';
import { perStudent } from '../../../platform/student.ts';
import { JobWorker } from '../../../runtime/job-worker.ts';
import { icon } from '../../../ui/icons.ts';
import type { DishSensors } from '../sensors.ts';
import type { ThresholdJobs } from './threshold-worker.ts';
import { text } from './strings.ts';

/** Hz */
const FREQUENCIES: SweepRanges = {
  label: () => text().band,
  byId: {
    low: [20, 25, 30, 35, 40],
    middle: [30, 40, 50, 60, 70],
    high: [60, 80, 100, 120, 140],
  },
  default: 'middle',
  describe: (band) => `${band[0]}–${band.at(-1)} Hz`,
  varied: ['frequency', 'amplitude'],
};
/** g */
const MAX_AMPLITUDE = 10;
/** The number of growth rates that the search at one frequency usually needs. */
const TYPICAL_RATES = 5;

const logOf = perStudent(() => new SweepLog('onset'));

/** Finds the dish's threshold at several frequencies, from the growth rates of its stepped surface. */
export class ThresholdSweep extends SweepTool<DishSensors> {
  readonly label = (): string => text().name;
  readonly icon = icon({ path: 'M4 4v16h16M7 16.5c5-.5 9-4 12-11' });

  /** The amplitudes that have been tried at the present frequency, with their growth rates. */
  private rates: GrowthSample[] = [];

  constructor(context: ToolContext<DishSensors>) {
    super(context, logOf(), FREQUENCIES);
  }

  status(): string {
    const found = this.measurements().length;
    if (!this.running) return found > 0 ? text().found(String(found)) : text().idle;
    const frequency = String(this.currentValue);
    const last = this.rates.at(-1);
    return last
      ? text().rate(frequency, formatNumber(last[0]), formatSigned(last[1], 2))
      : text().shaking(frequency);
  }

  protected override get currentProgress(): number {
    return Math.min(0.9, this.rates.length / TYPICAL_RATES);
  }

  protected results(): unknown {
    const { band = [], results = [] } = this.log.shown ?? {};
    const missed = band.filter((_, i) => i < results.length && results[i] === undefined);
    const { id } = this.context.lab.current!.manifest;
    return html`${missed.length > 0 ? html`<p class="hint">${text().missed(missed.join(', '))}</p>` : nothing}
    ${results.some(Boolean) ? this.graph(text().simulated) : html`<p class="hint">${text().about}</p>`}
    ${undoButtons(() => historyOf(id))}`;
  }

  protected async sweep(frequencies: number[], signal: AbortSignal): Promise<void> {
    const { context, log } = this;
    const { amplitude: _unused, ...conditions } = conditionsOf(context);
    log.begin(frequencies, this.history);
    const setup = context.sensors.setup();
    const worker = new JobWorker<ThresholdJobs>(
      () => new Worker(new URL('threshold-worker.ts', import.meta.url), { type: 'module' }),
    );
    signal.addEventListener('abort', () => worker.dispose());
    try {
      for (const frequency of frequencies) {
        this.rates = [];
        const onset = await worker.run((jobs) => this.search(jobs, { ...setup, frequency }));
        const settings = { ...conditions, frequency };
        log.add(onset ? { measured: { onset: [onset, 'g'] }, settings } : undefined);
        context.refresh();
      }
    } catch {
      if (!signal.aborted) context.lab.notify(() => text().failed);
    }
    if (!signal.aborted) this.dispose();
    context.refresh();
  }

  private async search(jobs: Remote<ThresholdJobs>, setup: DishSetup): Promise<number | undefined> {
    await jobs.begin(setup, MAX_AMPLITUDE);
    for (;;) {
      const step = await jobs.next();
      if (step.done) return step.value;
      this.rates.push(step.value);
      this.context.refresh();
    }
  }
}
