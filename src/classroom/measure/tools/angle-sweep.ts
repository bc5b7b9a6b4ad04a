import { html, nothing } from 'lit';
import { signed } from '../../../core/numbers.ts';
import { analyse, chart } from '../../analysis/chart.ts';
import { ICONS } from '../../icons.ts';
import { blankTable } from '../../notebook/format.ts';
import { conditionsOf, withTakings } from '../record.ts';
import { text } from '../strings.ts';
import type { Place, Taking, Tool } from '../tool.ts';
import { sweepRow } from './sweep-row.ts';

/** Degrees. */
const BANDS = {
  gentle: [-4, 0, 4, 8, 12, 16],
  steep: [0, 10, 20, 30, 40, 50, 60],
};
/** ms between looks at whether the forces have settled. */
const INTERVAL = 200;

/** Turns the shape on the stage from one angle to the next, and takes the forces once they have settled. */
export class AngleSweep implements Tool {
  readonly icon = ICONS.angles;
  readonly tall = true;

  private band: keyof typeof BANDS = 'gentle';
  private running: AbortController | undefined;
  private found: Taking[] = [];
  private graph: unknown = nothing;

  constructor(private readonly place: Place) {}

  get offered(): boolean {
    return this.place.gauges.turnable === true;
  }

  panel(): unknown {
    const words = text().angles;
    const { running, found, band } = this;
    const row = sweepRow({
      label: words.band,
      bands: BANDS,
      band,
      progress: running && found.length / BANDS[band].length,
      describe: (first, last) => words.range(signed(first, 2), String(last)),
      pick: (picked) => (this.band = picked),
      start: () => this.place.room.unattended(this.sweep()),
      cancel: () => this.cancel(),
    });
    if (found.length === 0)
      return html`${row}
        <p class="hint">${words.about}</p>`;
    return html`${row}${this.graph}
      <p class="hint">${words.steep}</p>`;
  }

  takings(): Taking[] {
    return this.found;
  }

  status(): string {
    const words = text();
    const count = this.found.length;
    if (this.running && !this.place.room.playing) return words.angles.paused;
    if (this.running) return words.angles.settling(signed(BANDS[this.band][count] ?? 0, 2));
    return count > 0 ? words.angles.found(String(count)) : words.angles.idle;
  }

  /** What it has found so far is kept. */
  dispose(): void {
    this.running?.abort();
    this.running = undefined;
    this.place.refresh();
  }

  private cancel(): void {
    this.dispose();
    this.skip(false).catch(() => undefined);
  }

  private skip(on: boolean): Promise<void> {
    return this.place.room.act(async ({ session }) => session.skip?.(on));
  }

  private async sweep(): Promise<void> {
    const { room, gauges } = this.place;
    const { signal } = (this.running = new AbortController());
    this.found = [];
    for (const angle of BANDS[this.band]) {
      const settings = { ...conditionsOf(this.place), angle };
      room.adjust({ angle });
      await this.skip(true);
      room.play();
      while (!signal.aborted && gauges.measured().lift?.[0] === undefined) {
        await new Promise((resolve) => setTimeout(resolve, INTERVAL));
        if (signal.aborted || JSON.stringify(conditionsOf(this.place)) === JSON.stringify(settings))
          continue;
        room.notify(() => text().angles.disturbed);
        this.dispose();
      }
      if (signal.aborted) return;
      this.found = [...this.found, { measured: gauges.measured(), settings }];
      this.graph = chart(analyse(withTakings(blankTable({}), this.place, this.found)));
      this.place.refresh();
    }
    this.dispose();
  }
}
