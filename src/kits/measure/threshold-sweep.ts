import type { Remote } from 'comlink';
import { html, nothing } from 'lit';
import { formatNumber, formatSigned } from '../../core/numbers.ts';
import type { Sensors } from '../../core/sensors.ts';
import type { ToolContext } from '../../core/tool.ts';
import type { GrowthSample } from '../../physics/faraday/threshold-search.ts';
import { JobWorker } from '../../runtime/job-worker.ts';
import { icon } from '../../ui/icons.ts';
import { undoButtons } from '../undo/buttons.ts';
import { historyOf } from '../undo/history.ts';
import { conditionsOf } from './conditions.ts';
import type { SearchJobs } from './serve-search.ts';
import { text } from './strings.ts';
import type { SweepLog } from './sweep-log.ts';
import { SweepTool } from './sweep-tool.ts';

interface Shaken {
  /** Hz */
  readonly frequency: number;
}

export interface ThresholdSensors extends Sensors {
  /** The present dish, which the sweep makes a copy of. */
  setup(): Shaken;
}

/** How one experiment's threshold is swept. */
export interface ThresholdMethod {
  /** Hz */
  readonly bands: Readonly<Record<'low' | 'middle' | 'high', number[]>>;
  /** The settings that the search does not use. Its rows leave them out. */
  readonly unused: readonly string[];
  /** The present student's sweeps. */
  readonly log: () => SweepLog;
  /** The worker must call `serveSearch`. */
  readonly createWorker: () => Worker;
  readonly words: () => { about: string; missed: (frequencies: string) => string };
}

/** g */
const MAX_AMPLITUDE = 10;
/** The number of growth rates that the search at one frequency usually needs. */
const TYPICAL_RATES = 5;

/** Finds a dish's threshold at several frequencies, from the growth rates of its stepped surface. */
export class ThresholdSweep extends SweepTool<ThresholdSensors> {
  readonly label = (): string => text().onset.name;
  readonly icon = icon({ path: 'M4 4v16h16M7 16.5c5-.5 9-4 12-11' });

  /** The amplitudes that have been tried at the present frequency, with their growth rates. */
  private rates: GrowthSample[] = [];

  constructor(
    context: ToolContext<ThresholdSensors>,
    private readonly method: ThresholdMethod,
  ) {
    super(context, method.log(), {
      label: () => text().onset.band,
      byId: method.bands,
      default: 'middle',
      describe: (band) => `${band[0]}–${band.at(-1)} Hz`,
      varied: ['frequency', ...method.unused],
    });
  }

  status(): string {
    const found = this.measurements().length;
    if (!this.running) return found > 0 ? text().onset.found(String(found)) : text().onset.idle;
    const frequency = String(this.currentValue);
    const last = this.rates.at(-1);
    return last
      ? text().onset.rate(frequency, formatNumber(last[0]), formatSigned(last[1], 2))
      : text().onset.shaking(frequency);
  }

  protected override get currentProgress(): number {
    return Math.min(0.9, this.rates.length / TYPICAL_RATES);
  }

  protected results(): unknown {
    const { band = [], results = [] } = this.log.shown ?? {};
    const missed = band.filter((_, i) => i < results.length && results[i] === undefined);
    const words = this.method.words();
    const { id } = this.context.lab.current!.manifest;
    return html`${missed.length > 0 ? html`<p class="hint">${words.missed(missed.join(', '))}</p>` : nothing}
    ${results.some(Boolean) ? this.graph(text().onset.simulated) : html`<p class="hint">${words.about}</p>`}
    ${undoButtons(() => historyOf(id))}`;
  }

  protected async sweep(frequencies: number[], signal: AbortSignal): Promise<void> {
    const { context, log, method } = this;
    const conditions = conditionsOf(context);
    for (const name of method.unused) delete conditions[name];
    log.begin(frequencies, this.history);
    const setup = context.sensors.setup();
    const worker = new JobWorker<SearchJobs<Shaken>>(method.createWorker);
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
      if (!signal.aborted) context.lab.notify(() => text().onset.failed);
    }
    if (!signal.aborted) this.dispose();
    context.refresh();
  }

  private async search(
    jobs: Remote<SearchJobs<Shaken>>,
    setup: Shaken,
  ): Promise<number | undefined> {
    await jobs.begin(setup, MAX_AMPLITUDE);
    for (;;) {
      const step = await jobs.next();
      if (step.done) return step.value;
      this.rates.push(step.value);
      this.context.refresh();
    }
  }
}
