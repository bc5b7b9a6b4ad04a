import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { formatNumber, signed } from '../../../core/numbers.ts';
import type { Values } from '../../../core/settings.ts';
import { language } from '../../../core/text.ts';
import type { GrowthRun } from '../../../physics/faraday/onset-search.ts';
import { undoButtons } from '../../../kits/undo/buttons.ts';
import { historyOf } from '../../../kits/undo/history.ts';
import { analyse, chart } from '../../analysis/chart.ts';
import { ICONS } from '../../icons.ts';
import { withGraph } from '../../notebook/edits.ts';
import { blankTable } from '../../notebook/format.ts';
import { conditionsOf } from '../conditions.ts';
import { withTakings } from '../record.ts';
import { text } from '../strings.ts';
import type { ToolContext, Measurement, Tool } from '../tool.ts';
import type { News, Request } from './onset-worker.ts';
import { onsetSweeps } from './sweep-log.ts';
import { sweepRow } from './sweep-row.ts';

/** Hz */
const BANDS = {
  low: [20, 25, 30, 35, 40],
  middle: [30, 40, 50, 60, 70],
  high: [60, 80, 100, 120, 140],
};
/** g */
const HARDEST = 10;
/** Runs that a search usually takes. */
const USUAL_RUNS = 5;

function describe(band: readonly number[]): string {
  return `${band[0]}–${band.at(-1)} Hz`;
}

/** Finds the dish's onset at several frequencies, from the growth rates of its stepped surface. */
export class OnsetSweep implements Tool {
  readonly icon = ICONS.onset;
  readonly tall = true;

  private band: keyof typeof BANDS = 'middle';
  private worker: Worker | undefined;
  private runs: GrowthRun[] = [];
  private readonly log = onsetSweeps();

  constructor(private readonly place: ToolContext) {}

  get offered(): boolean {
    return this.place.gauges.dish !== undefined;
  }

  panel(): unknown {
    const words = text().onset;
    const { worker, runs, log, place } = this;
    const { amplitude: _found, frequency: _swept, ...present } = conditionsOf(place);
    log.follow(present);
    const { band: frequencies = [], results: onsets = [] } = log.shown ?? {};
    const found = log.takings;
    const { id } = place.room.current!.manifest;
    const missed = frequencies.filter((_, i) => i < onsets.length && onsets[i] === undefined);
    const done = (onsets.length + Math.min(0.9, runs.length / USUAL_RUNS)) / frequencies.length;
    const row = sweepRow({
      label: words.band,
      bands: BANDS,
      band: this.band,
      progress: worker && done,
      describe,
      pick: (picked) => (this.band = picked),
      start: () => this.start(),
      cancel: () => this.dispose(),
    });
    return html`${row}${worker ? nothing : log.picker(describe, () => place.refresh())}
    ${log.caption(place.room.current!.experiment.specs, present)}
    ${missed.length > 0 ? html`<p class="hint">${words.missed(missed.join(', '))}</p>` : nothing}
    ${found.length > 0 ? guard([found.at(-1)?.id, language], () => this.graph()) : html`<p class="hint">${words.about}</p>`}
    ${undoButtons(() => historyOf(id))}`;
  }

  takings(): Measurement[] {
    return this.log.takings;
  }

  status(): string {
    const words = text().onset;
    const found = this.takings().length;
    if (!this.worker) return found > 0 ? words.found(String(found)) : words.idle;
    const { band, results } = this.log.shown!;
    const frequency = String(band[results.length]);
    const last = this.runs.at(-1);
    return last
      ? words.run(frequency, formatNumber(last[0]), signed(last[1], 2))
      : words.shaking(frequency);
  }

  /** What it has found so far is kept. */
  dispose(): void {
    this.worker?.terminate();
    this.worker = this.log.stop = undefined;
    this.place.refresh();
  }

  private graph(): unknown {
    const blank = blankTable({ title: text().onset.simulated });
    return chart(
      analyse(withGraph(withTakings(blank, this.place, this.takings()), { theory: true })),
    );
  }

  private start(): void {
    const { room, gauges } = this.place;
    const { amplitude: _unused, ...settings } = conditionsOf(this.place);
    const band = BANDS[this.band];
    this.log.stop = () => this.dispose();
    this.log.begin(band, historyOf(room.current!.manifest.id));
    this.runs = [];
    this.worker = new Worker(new URL('onset-worker.ts', import.meta.url), { type: 'module' });
    this.worker.onmessage = ({ data }: MessageEvent<News>) => this.hear(data, settings);
    this.worker.onerror = () => {
      this.dispose();
      room.notify(() => text().onset.failed);
    };
    const request: Request = {
      setup: gauges.dish!(),
      frequencies: band,
      most: HARDEST,
    };
    this.worker.postMessage(request);
    this.place.refresh();
  }

  private hear(news: News, settings: Values): void {
    const { band, results } = this.log.shown!;
    if ('run' in news) {
      this.runs.push(news.run);
    } else {
      const { onset } = news;
      const at = { ...settings, frequency: band[results.length] };
      this.log.add(onset ? { measured: { onset: [onset, 'g'] }, settings: at } : undefined);
      this.runs = [];
      if (results.length + 1 === band.length) this.dispose();
    }
    this.place.refresh();
  }
}
