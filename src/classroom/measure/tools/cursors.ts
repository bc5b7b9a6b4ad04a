import { html } from 'lit';
import { stale } from '../../../core/gauges.ts';
import type { Plot } from '../../../ui/plot.ts';
import { ICONS } from '../../icons.ts';
import { lastChange, stageWait } from '../readiness.ts';
import { text } from '../strings.ts';
import type { ToolContext, Measurement, Tool } from '../tool.ts';

/** The experiment's graphs, and the gap between the two cursors last pinned on one. */
export class Cursors implements Tool {
  readonly icon = ICONS.cursors;
  readonly tall = true;

  private plot: Plot | undefined;

  constructor(private readonly place: ToolContext) {}

  get offered(): boolean {
    return !this.place.gauges.unplotted;
  }

  shown(on: boolean): void {
    const { room } = this.place;
    this.plot = undefined;
    const loading = on && room.current?.session.parts().graphs?.load();
    if (loading) room.unattended(loading.then(() => this.place.refresh()));
  }

  panel(): unknown {
    const pinned = ({ target }: Event): void => {
      this.plot = target as Plot;
      this.place.refresh();
    };
    return html`<div @pinned=${pinned}>
      ${this.place.room.current?.session.parts().graphs?.content}
    </div>`;
  }

  takings(): Measurement[] {
    const { plot, place } = this;
    const gap = plot?.isConnected && plot.pins.gap(plot.figure);
    if (!gap) return [];
    const { x, y, timed } = plot.figure;
    const [[first]] = plot.pins.points(plot.figure);
    const early = timed && first < lastChange(place);
    // A plot's titles hold its units.
    const unitOf = (title = ''): string => title.replace(/ ?[[（]/, ', ').replace(/[\]）]/, '');
    return [
      {
        measured: { across: [gap[0], unitOf(x.title)], up: [gap[1], unitOf(y.title)] },
        details: place.gauges.details?.(),
        wait: early ? stale(text().cursorsEarly) : stageWait(place),
      },
    ];
  }

  status(): string {
    return this.takings().length > 0 ? '' : text().cursors;
  }
}
