import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { signed } from '../../../core/numbers.ts';
import { language } from '../../../core/text.ts';
import { historyOf } from '../../../kits/undo/history.ts';
import { analyse, chart } from '../../analysis/chart.ts';
import { ICONS } from '../../icons.ts';
import { blankTable } from '../../notebook/format.ts';
import { conditionsOf } from '../conditions.ts';
import { readyOf } from '../quantities.ts';
import { withTakings } from '../record.ts';
import { text } from '../strings.ts';
import type { ToolContext, Measurement, Tool } from '../tool.ts';
import { angleSweeps } from './sweep-log.ts';
import { sweepRow } from './sweep-row.ts';

/** Degrees. */
const BANDS = {
  gentle: [-4, 0, 4, 8, 12, 16],
  steep: [0, 10, 20, 30, 40, 50, 60],
};
/** ms between looks at whether the forces have settled. */
const INTERVAL = 200;

function describe(band: readonly number[]): string {
  return text().angles.range(signed(band[0], 2), String(band.at(-1)));
}

/** Turns the shape on the stage from one angle to the next, and takes the forces once they have settled. */
export class AngleSweep implements Tool {
  readonly icon = ICONS.angles;
  readonly tall = true;

  private band: keyof typeof BANDS = 'gentle';
  private running: AbortController | undefined;
  private readonly log = angleSweeps();

  constructor(private readonly place: ToolContext) {}

  get offered(): boolean {
    return this.place.gauges.turnable === true;
  }

  panel(): unknown {
    const words = text().angles;
    const { running, band, log, place } = this;
    const { angle: _swept, ...present } = conditionsOf(place);
    log.follow(present);
    const found = log.takings;
    const row = sweepRow({
      label: words.band,
      bands: BANDS,
      band,
      progress: running && found.length / BANDS[band].length,
      describe,
      pick: (picked) => (this.band = picked),
      start: () => this.place.room.unattended(this.sweep()),
      cancel: () => this.cancel(),
    });
    const picker = running ? nothing : log.picker(describe, () => place.refresh());
    const graph = (): unknown =>
      found.length > 0 ? chart(analyse(withTakings(blankTable({}), place, found))) : nothing;
    return html`${row}${picker}${log.caption(place.room.current!.experiment.specs, present)}${guard([found.at(-1)?.id, language], graph)}
      <p class="hint">${found.length > 0 ? words.steep : words.about}</p>`;
  }

  takings(): Measurement[] {
    return this.log.takings;
  }

  status(): string {
    const words = text();
    const count = this.log.takings.length;
    if (this.running && !this.place.room.playing) return words.angles.paused;
    if (this.running) return words.angles.settling(signed(BANDS[this.band][count] ?? 0, 2));
    return count > 0 ? words.angles.found(String(count)) : words.angles.idle;
  }

  /** What it has found so far is kept. */
  dispose(): void {
    this.running?.abort();
    this.running = this.log.stop = undefined;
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
    const history = historyOf(room.current!.manifest.id);
    const band = BANDS[this.band];
    const first = room.shownSettings.angle;
    let last = first;
    this.log.stop = () => this.cancel();
    this.log.begin(band, history, {
      undo: () => room.adjust({ angle: first }),
      redo: () => room.adjust({ angle: last }),
    });
    for (const angle of band) {
      const settings = { ...conditionsOf(this.place), angle };
      last = angle;
      history.withoutRecording(() => room.adjust({ angle }));
      await this.skip(true);
      room.play();
      while (!signal.aborted && !readyOf(gauges.measured()).lift) {
        await new Promise((resolve) => setTimeout(resolve, INTERVAL));
        if (signal.aborted || JSON.stringify(conditionsOf(this.place)) === JSON.stringify(settings))
          continue;
        room.notify(() => text().angles.disturbed);
        this.dispose();
      }
      if (signal.aborted) return;
      this.log.add({ measured: readyOf(gauges.measured()), settings });
      this.place.refresh();
    }
    this.dispose();
  }
}
