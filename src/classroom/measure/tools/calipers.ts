import { html, nothing } from 'lit';
import { unsettled, type Quantity } from '../../../core/gauges.ts';
import { ICONS } from '../../icons.ts';
import { measuredWith } from '../conditions.ts';
import { counter } from '../counter.ts';
import type { Frozen } from '../frozen.ts';
import { valueInWords } from '../quantities.ts';
import { stageWait } from '../readiness.ts';
import { text } from '../strings.ts';
import type { Jaws } from '../survey-paint.ts';
import type { ToolContext, Measurement, Tool } from '../tool.ts';

/** Measures a distance on the frozen stage, and divides it among the crests that it spans. */
export class Calipers implements Tool {
  readonly icon = ICONS.calipers;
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
    private readonly place: ToolContext,
    private readonly frozen: Frozen,
  ) {
    frozen.survey.onMove = () => {
      this.placedOn = this.picture;
      place.refresh();
    };
  }

  get offered(): boolean {
    return this.place.gauges.ruler() !== undefined;
  }

  shown(on: boolean): void {
    this.frozen.survey.jaws = on ? this.jaws : undefined;
    this.frozen.follow();
  }

  follow(): void {
    if (this.place.room.playing || this.placedOn !== this.picture) this.placedOn = undefined;
  }

  freeze(): void {
    this.place.room.unattended(this.frozen.show());
  }

  panel(wanted?: Quantity): unknown {
    const { jaws, place } = this;
    const { survey } = this.frozen;
    const words = text().calipers;
    if (place.room.playing) {
      return html`<button class="button" @click=${() => this.freeze()}>${words.freeze}</button>`;
    }
    const count = (gaps: number): void => {
      jaws.gaps = gaps;
      survey.requestUpdate();
      place.refresh();
    };
    const counts = wanted !== 'span';
    const span = this.takings()[0]?.measured.span;
    return html`<div class="tool-row">
      ${counts ? counter(jaws.gaps, words.gaps(String(jaws.gaps)), count) : nothing}
      <span class="aside"
        >${span && counts ? valueInWords({ quantity: 'span', value: span[0]!, unit: span[1] }) : ''}</span
      >
      <button class="button" @click=${() => survey.zoomBy(2)}>${words.zoom}</button>
    </div>`;
  }

  takings(): Measurement[] {
    const { gauges } = this.place;
    const ruler = gauges.ruler();
    if (!ruler || !this.frozen.current) return [];
    const [from, to] = this.jaws.ends.map((end) => ruler.locate(...end));
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const { gaps } = this.jaws;
    const placed = this.placedOn === this.picture;
    const each = gauges.crest ? 'wavelength' : 'spacing';
    return [
      {
        measured: {
          [each]: [length / gaps, ruler.unit],
          span: [length, ruler.unit],
          gaps: [gaps, ''],
        },
        details: { ...gauges.details?.(), ...measuredWith('calipers') },
        wait: stageWait(this.place) ?? (placed ? undefined : unsettled(text().calipers.place)),
      },
    ];
  }

  status(): string {
    if (this.frozen.current) return '';
    return this.place.room.playing ? text().calipers.moving : text().calipers.freezing;
  }

  /** It changes whenever the frozen stage may have. */
  private get picture(): string {
    return JSON.stringify([this.place.time, this.place.room.current!.settings]);
  }
}
