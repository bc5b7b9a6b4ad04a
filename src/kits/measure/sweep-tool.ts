import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Sensors } from '../../core/sensors.ts';
import { language, type LazyText } from '../../core/text.ts';
import type { Measurement, Tool, ToolContext } from '../../core/tool.ts';
import { choice } from '../../ui/controls.ts';
import { historyOf, type UndoHistory } from '../undo/history.ts';
import { conditionsOf } from './conditions.ts';
import { text } from './strings.ts';
import type { SweepLog } from './sweep-log.ts';

/** The lists of values that a sweep can run through. */
export interface SweepRanges {
  readonly label: LazyText;
  readonly byId: Readonly<Record<string, number[]>>;
  readonly default: string;
  readonly describe: (values: readonly number[]) => string;
  /** The settings that the sweep sets itself. Its results hold for any present value of these. */
  readonly varied: readonly string[];
}

/** A tool that runs through the values of a setting, and stores a measurement for each. */
export abstract class SweepTool<Source extends Sensors = Sensors> implements Tool {
  abstract readonly label: LazyText;
  abstract readonly icon: unknown;
  readonly tall = true;

  protected running: AbortController | undefined;
  private rangeId: string;

  constructor(
    protected readonly context: ToolContext<Source>,
    protected readonly log: SweepLog,
    private readonly ranges: SweepRanges,
  ) {
    this.rangeId = ranges.default;
  }

  /** It must call `log.begin` at once, `log.add` for each value, and `dispose` at the end. */
  protected abstract sweep(values: number[], signal: AbortSignal): Promise<void>;
  /** The part of the panel that is under the controls. */
  protected abstract results(): unknown;

  panel(): unknown {
    const { context, log, ranges } = this;
    const present = conditionsOf(context);
    for (const name of ranges.varied) delete present[name];
    log.showMatching(present);
    return [
      this.controls(),
      this.running ? nothing : log.picker(ranges.describe, () => context.refresh()),
      log.caption(context.lab.current!.experiment.specs, present),
      this.results(),
    ];
  }

  measurements(): Measurement[] {
    return this.log.measurements;
  }

  /** Ends the sweep, and keeps the results that it has found so far. */
  dispose(): void {
    this.running?.abort();
    this.running = this.log.stop = undefined;
    this.context.refresh();
  }

  /** Called when the user stops the sweep, or undoes it. */
  protected cancel(): void {
    this.dispose();
  }

  protected get history(): UndoHistory {
    return historyOf(this.context.lab.current!.manifest.id);
  }

  /** The value that the running sweep is measuring at. */
  protected get currentValue(): number {
    const { band, results } = this.log.shown!;
    return band[results.length] ?? 0;
  }

  /** How far the measurement at that value has got, from 0 to 1. */
  protected get currentProgress(): number {
    return 0;
  }

  protected graph(title?: string): unknown {
    const found = this.measurements();
    return guard([found.at(-1)?.id, language], () => this.context.plot(found, title));
  }

  private start(): void {
    this.running = new AbortController();
    this.log.stop = () => this.cancel();
    this.context.lab.reportFailure(this.sweep(this.ranges.byId[this.rangeId], this.running.signal));
    this.context.refresh();
  }

  private controls(): unknown {
    const words = text().sweep;
    const { running } = this;
    const { label, byId, describe } = this.ranges;
    const { band = [], results = [] } = this.log.shown ?? {};
    const progress = (results.length + this.currentProgress) / band.length;
    const names = Object.entries(byId).map(([id, each]) => [id, describe(each)]);
    // The second half of a double click would stop the sweep, or start another.
    const press = ({ detail }: MouseEvent): void => {
      if (detail > 1) return;
      if (running) this.cancel();
      else this.start();
    };
    return html`<div class="tool-row">
      ${
        running
          ? html`<progress aria-label=${words.progress} .value=${progress}></progress>`
          : choice(label(), Object.fromEntries(names), this.rangeId, (id) => (this.rangeId = id))
      }
      <button class="button" @click=${press}>${running ? words.cancel : words.start}</button>
    </div>`;
  }
}
