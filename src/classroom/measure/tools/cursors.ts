import { html } from 'lit';
import { stale } from '../../../core/sensors.ts';
import type { Plot } from '../../../ui/plot.ts';
import { lastChange, stageWait } from '../../../kits/measure/conditions.ts';
import { icon } from '../../../ui/icons.ts';
import { text } from '../strings.ts';
import type { ToolContext, Measurement, Tool } from '../../../core/tool.ts';

/** The experiment's graphs, and the gap between the two cursors last pinned on one. */
export class Cursors implements Tool {
  readonly label = (): string => text().tools.cursors;
  readonly icon = icon({ path: 'M8 4v16M16 4v16M3 15c3-9 6-9 9-3s6 6 9-3' });
  readonly tall = true;

  private plot: Plot | undefined;

  constructor(private readonly context: ToolContext) {}

  shown(on: boolean): void {
    const { lab } = this.context;
    this.plot = undefined;
    const loading = on && lab.current?.session.slots().graphs?.load();
    if (loading) lab.reportFailure(loading.then(() => this.context.refresh()));
  }

  panel(): unknown {
    const pinned = ({ target }: Event): void => {
      this.plot = target as Plot;
      this.context.refresh();
    };
    return html`<div @pinned=${pinned}>
      ${this.context.lab.current?.session.slots().graphs?.content}
    </div>`;
  }

  measurements(): Measurement[] {
    const { plot, context } = this;
    const gap = plot?.isConnected && plot.pins.gap(plot.figure);
    if (!gap) return [];
    const { x, y, timed } = plot.figure;
    const [[first]] = plot.pins.points(plot.figure);
    const early = timed && first < lastChange(context);
    // A plot's titles hold its units.
    const unitOf = (title = ''): string => title.replace(/ ?[[（]/, ', ').replace(/[\]）]/, '');
    return [
      {
        measured: { across: [gap[0], unitOf(x.title)], up: [gap[1], unitOf(y.title)] },
        details: context.sensors.details?.(),
        wait: early ? stale(text().cursorsEarly) : stageWait(context),
      },
    ];
  }

  status(): string {
    return this.measurements().length > 0 ? '' : text().cursors;
  }
}
