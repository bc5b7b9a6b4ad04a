import { html } from 'lit';
import { stale } from '../../../core/gauges.ts';
import { conditionsOf, measuredWith } from '../conditions.ts';
import { counter } from '../counter.ts';
import { valueInWords } from '../quantities.ts';
import { lastChange, stageWait } from '../readiness.ts';
import { text } from '../strings.ts';
import type { ToolContext, Measurement, Tool } from '../tool.ts';

/** Runs on simulated time, so it is as right in slow motion, or a step at a time. */
export class Stopwatch implements Tool {
  readonly icon = 'stopwatch';
  readonly offered = true;

  private cycles = 5;
  /** s: when it was started, while it runs. */
  private since: number | undefined;
  private elapsed = 0;
  /** How things stood while it ran. */
  private run: Omit<Measurement, 'measured'> = {};
  /** s: the latest time that it has seen. */
  private seen = 0;

  constructor(private readonly place: ToolContext) {}

  /** When time starts again, so does the watch. */
  follow(): void {
    const { time } = this.place;
    if (time < this.seen) [this.since, this.elapsed] = [undefined, 0];
    this.seen = time;
  }

  panel(): unknown {
    const { place, since } = this;
    const words = text().stopwatch;
    this.follow();
    const elapsed = since === undefined ? this.elapsed : place.time - since;
    const press = (): void => {
      if (this.since === undefined) this.start();
      else this.stop(this.since);
      this.seen = place.time;
      place.refresh();
    };
    const count = (cycles: number): void => {
      this.cycles = cycles;
      place.refresh();
    };
    return html`<div class="tool-row">
      ${counter(this.cycles, words.cycles(String(this.cycles)), count)}
      <span class="aside" role="timer"
        >${valueInWords({ quantity: 'elapsed', value: elapsed, unit: this.units.time })}</span
      >
      <button class="button ${since === undefined ? '' : 'chief'}" @click=${press}>
        ${since === undefined ? words.start : words.stop}
      </button>
    </div>`;
  }

  takings(): Measurement[] {
    const { elapsed, cycles } = this;
    if (elapsed <= 0) return [];
    return [
      {
        ...this.run,
        measured: {
          period: [elapsed / cycles, this.units.time],
          [this.place.gauges.clock ? 'cyclesPerUnit' : 'cycleRate']: [
            cycles / elapsed,
            this.units.rate,
          ],
          elapsed: [elapsed, this.units.time],
          cycles: [cycles, ''],
        },
      },
    ];
  }

  status(): string {
    const words = text().stopwatch;
    if (this.since !== undefined) return words.running(String(this.cycles));
    return this.elapsed > 0 ? '' : (stageWait(this.place)?.reason ?? words.idle);
  }

  private start(): void {
    const { place } = this;
    this.since = place.time;
    this.elapsed = 0;
    this.run = {
      settings: conditionsOf(place),
      wait: stageWait(place) && stale(text().stopwatch.early),
    };
  }

  private stop(since: number): void {
    const { place, run } = this;
    const changed =
      lastChange(place) > since ||
      stageWait(place)?.state === 'stale' ||
      JSON.stringify(run.settings) !== JSON.stringify(conditionsOf(place));
    this.since = undefined;
    this.elapsed = place.time - since;
    this.run = {
      ...run,
      details: { ...place.gauges.details?.(), ...measuredWith('stopwatch') },
      wait: changed ? stale(text().stopwatch.changed) : run.wait,
    };
  }

  private get units(): { time: string; rate: string } {
    return this.place.gauges.clock ?? { time: 's', rate: 'Hz' };
  }
}
