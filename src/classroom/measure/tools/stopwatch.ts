import { html, nothing } from 'lit';
import { stale, type Measured } from '../../../core/sensors.ts';
import {
  conditionsOf,
  lastChange,
  measuredWith,
  stageWait,
} from '../../../kits/measure/conditions.ts';
import { icon } from '../../../ui/icons.ts';
import { counter } from '../counter.ts';
import { formatReading } from '../quantities.ts';
import { text } from '../strings.ts';
import type { ToolContext, Measurement, Tool } from '../../../core/tool.ts';

/** The stopwatch counts simulated time, so it also works in slow motion or a step at a time. */
export class Stopwatch implements Tool {
  readonly label = (): string => text().tools.stopwatch;
  readonly icon = icon('stopwatch');

  private cycles = 5;
  /** False while a lesson asks only for the elapsed time. */
  private countsCycles = true;
  /** s: when it was started, while it runs. */
  private since: number | undefined;
  private elapsed = 0;
  /** The settings and details of the interval that was timed. */
  private interval: Omit<Measurement, 'measured'> = {};
  /** s: the simulated time when it was last checked. */
  private seen = 0;

  constructor(private readonly context: ToolContext) {}

  /** A reset of the experiment also resets the stopwatch. */
  onLabChange(): void {
    const { time } = this.context;
    if (time < this.seen) [this.since, this.elapsed] = [undefined, 0];
    this.seen = time;
  }

  panel(wanted?: string): unknown {
    this.countsCycles = wanted !== 'elapsed';
    const { context, since } = this;
    const words = text().stopwatch;
    this.onLabChange();
    const elapsed = since === undefined ? this.elapsed : context.time - since;
    const press = (): void => {
      if (this.since === undefined) this.start();
      else this.stop(this.since);
      this.seen = context.time;
      context.refresh();
    };
    const count = (cycles: number): void => {
      this.cycles = cycles;
      context.refresh();
    };
    // A lesson that asks for the time shows it as the result.
    const isResult = !this.countsCycles && since === undefined && elapsed > 0;
    return html`<div class="tool-row">
      ${this.countsCycles ? counter(this.cycles, words.cycles(String(this.cycles)), count) : nothing}
      <span class="aside" role="timer"
        >${isResult ? nothing : formatReading({ quantity: 'elapsed', value: elapsed, unit: this.units.time })}</span
      >
      <button class="button ${since === undefined ? '' : 'primary'}" @click=${press}>
        ${since === undefined ? words.start : words.stop}
      </button>
    </div>`;
  }

  measurements(): Measurement[] {
    const { elapsed, cycles, units } = this;
    if (elapsed <= 0) return [];
    const rate = this.context.sensors.timeUnits ? 'cyclesPerUnit' : 'cycleRate';
    const measured: Measured = {
      period: [elapsed / cycles, units.time],
      [rate]: [cycles / elapsed, units.rate],
      elapsed: [elapsed, units.time],
      cycles: [cycles, ''],
    };
    return [{ ...this.interval, measured }];
  }

  status(): string {
    const words = text().stopwatch;
    if (this.since !== undefined)
      return this.countsCycles ? words.running(String(this.cycles)) : words.timing;
    return this.elapsed > 0 ? '' : (stageWait(this.context)?.reason ?? words.idle);
  }

  private start(): void {
    const { context } = this;
    this.since = context.time;
    this.elapsed = 0;
    this.interval = {
      settings: conditionsOf(context),
      wait: stageWait(context) && stale(text().stopwatch.early),
    };
  }

  private stop(since: number): void {
    const { context, interval } = this;
    const changed =
      lastChange(context) > since ||
      stageWait(context)?.state === 'stale' ||
      JSON.stringify(interval.settings) !== JSON.stringify(conditionsOf(context));
    this.since = undefined;
    this.elapsed = context.time - since;
    this.interval = {
      ...interval,
      details: { ...context.sensors.details?.(), ...measuredWith(this.label) },
      wait: changed ? stale(text().stopwatch.changed) : interval.wait,
    };
  }

  private get units(): { time: string; rate: string } {
    return this.context.sensors.timeUnits ?? { time: 's', rate: 'Hz' };
  }
}
