import { html, nothing } from 'lit';
import { unsettled } from '../../../core/sensors.ts';
import { measuredWith, stageWait } from '../../../kits/measure/conditions.ts';
import { button } from '../../../ui/button.ts';
import { icon } from '../../../ui/icons.ts';
import { counter } from '../counter.ts';
import type { FrozenStage } from '../frozen-stage.ts';
import { formatReading } from '../quantities.ts';
import { text } from '../strings.ts';
import type { Jaws } from '../frozen-paint.ts';
import type { ToolContext, Measurement, Tool } from '../../../core/tool.ts';

/** Measures a distance on the frozen stage, and divides it among the crests that it spans. */
export class Calipers implements Tool {
  readonly label = (): string => text().tools.calipers;
  readonly icon = icon({
    path: 'M5 6v12M19 6v12M5 12h14M8 9.5L5.5 12 8 14.5M16 9.5l2.5 2.5-2.5 2.5',
  });
  readonly jaws: Jaws = {
    ends: [
      [-0.4, 0],
      [0.4, 0],
    ],
    gaps: 1,
  };

  /** The `picture` on which a jaw was last touched. */
  private placedOn: string | undefined;

  constructor(
    private readonly context: ToolContext,
    private readonly frozen: FrozenStage,
  ) {
    frozen.overlay.onMove = () => {
      this.placedOn = this.picture;
      context.refresh();
    };
  }

  get offered(): boolean {
    return this.context.sensors.ruler() !== undefined;
  }

  shown(on: boolean): void {
    this.frozen.overlay.jaws = on ? this.jaws : undefined;
    this.frozen.onLabChange();
  }

  onLabChange(): void {
    if (this.context.lab.playing || this.placedOn !== this.picture) this.placedOn = undefined;
  }

  selected(): void {
    this.context.lab.reportFailure(this.frozen.show());
  }

  panel(wanted?: string): unknown {
    const { jaws, context } = this;
    const { overlay } = this.frozen;
    const words = text().calipers;
    if (context.lab.playing) {
      return button(words.freeze, () => this.selected());
    }
    const count = (gaps: number): void => {
      jaws.gaps = gaps;
      overlay.requestUpdate();
      context.refresh();
    };
    const counts = wanted !== 'span';
    const span = this.measurements()[0]?.measured.span;
    return html`<div class="tool-row">
      ${counts ? counter(jaws.gaps, words.gaps(String(jaws.gaps)), count) : nothing}
      <span class="aside"
        >${span && counts ? formatReading({ quantity: 'span', value: span[0]!, unit: span[1] }) : ''}</span
      >
      ${button(words.zoom, () => overlay.zoomBy(2))}
    </div>`;
  }

  measurements(): Measurement[] {
    const { sensors } = this.context;
    const ruler = sensors.ruler();
    if (!ruler || !this.frozen.current) return [];
    const [from, to] = this.jaws.ends.map((end) => ruler.locate(...end));
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const { gaps } = this.jaws;
    const placed = this.placedOn === this.picture;
    const each = ruler.quantity ?? 'spacing';
    return [
      {
        measured: {
          [each]: [length / gaps, ruler.unit],
          span: [length, ruler.unit],
          gaps: [gaps, ''],
        },
        details: { ...sensors.details?.(), ...measuredWith(this.label) },
        wait: stageWait(this.context) ?? (placed ? undefined : unsettled(text().calipers.moveJaws)),
      },
    ];
  }

  status(): string {
    if (this.frozen.current) return '';
    return this.context.lab.playing ? text().calipers.moving : text().calipers.freezing;
  }

  /** A key that changes whenever the frozen picture may have changed. */
  private get picture(): string {
    return JSON.stringify([this.context.time, this.context.lab.current!.settings]);
  }
}
