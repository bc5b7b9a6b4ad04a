import { html, nothing } from 'lit';
import { formatNumber, signed } from '../../../core/numbers.ts';
import type { Values } from '../../../core/settings.ts';
import type { GrowthRun } from '../../../physics/dish/onset-search.ts';
import { analyse, chart } from '../../analysis/chart.ts';
import { ICONS } from '../../icons.ts';
import { withGraph } from '../../notebook/edits.ts';
import { blankTable } from '../../notebook/format.ts';
import { conditionsOf, withTakings } from '../record.ts';
import { text } from '../strings.ts';
import type { Place, Taking, Tool } from '../tool.ts';
import type { News, Request } from './onset-worker.ts';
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

/** Finds the dish's onset at several frequencies, from the growth rates of its stepped surface. */
export class OnsetSweep implements Tool {
  readonly icon = ICONS.onset;
  readonly tall = true;

  private band: keyof typeof BANDS = 'middle';
  private worker: Worker | undefined;
  /** As they stood when it began. */
  private settings: Values = {};
  private frequencies: readonly number[] = [];
  private onsets: (number | undefined)[] = [];
  private runs: GrowthRun[] = [];
  private graph: unknown = nothing;

  constructor(private readonly place: Place) {}

  get offered(): boolean {
    return this.place.gauges.dish !== undefined;
  }

  panel(): unknown {
    const words = text().onset;
    const { worker, frequencies, onsets, runs } = this;
    const missed = frequencies.filter((_, i) => i < onsets.length && onsets[i] === undefined);
    const done = (onsets.length + Math.min(0.9, runs.length / USUAL_RUNS)) / frequencies.length;
    const row = sweepRow({
      label: words.band,
      bands: BANDS,
      band: this.band,
      progress: worker && done,
      describe: (first, last) => `${first}–${last} Hz`,
      pick: (picked) => (this.band = picked),
      start: () => this.start(),
      cancel: () => this.dispose(),
    });
    return html`${row}
    ${missed.length > 0 ? html`<p class="hint">${words.missed(missed.join(', '))}</p>` : nothing}
    ${this.takings().length > 0 ? this.graph : html`<p class="hint">${words.about}</p>`}`;
  }

  takings(): Taking[] {
    const { amplitude: _unused, ...settings } = this.settings;
    return this.onsets.flatMap((onset, i): Taking[] =>
      onset
        ? [
            {
              measured: { onset: [onset, 'g'] },
              settings: { ...settings, frequency: this.frequencies[i] },
            },
          ]
        : [],
    );
  }

  status(): string {
    const words = text().onset;
    const found = this.takings().length;
    if (!this.worker) return found > 0 ? words.found(String(found)) : words.idle;
    const frequency = String(this.frequencies[this.onsets.length]);
    const last = this.runs.at(-1);
    return last
      ? words.run(frequency, formatNumber(last[0]), signed(last[1], 2))
      : words.shaking(frequency);
  }

  /** What it has found so far is kept. */
  dispose(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.place.refresh();
  }

  private start(): void {
    const { room, gauges } = this.place;
    this.settings = conditionsOf(this.place);
    this.frequencies = BANDS[this.band];
    this.onsets = [];
    this.runs = [];
    this.worker = new Worker(new URL('onset-worker.ts', import.meta.url), { type: 'module' });
    this.worker.onmessage = ({ data }: MessageEvent<News>) => this.hear(data);
    this.worker.onerror = () => {
      this.dispose();
      room.notify(() => text().onset.failed);
    };
    const request: Request = {
      setup: gauges.dish!(),
      frequencies: this.frequencies,
      most: HARDEST,
    };
    this.worker.postMessage(request);
    this.place.refresh();
  }

  private hear(news: News): void {
    if ('run' in news) {
      this.runs.push(news.run);
    } else {
      this.onsets.push(news.onset);
      this.runs = [];
      const table = withTakings(
        blankTable({ title: text().onset.simulated }),
        this.place,
        this.takings(),
      );
      this.graph = chart(analyse(withGraph(table, { theory: true })));
    }
    if (this.onsets.length === this.frequencies.length) this.dispose();
    else this.place.refresh();
  }
}
