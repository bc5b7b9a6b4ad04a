import { html, nothing } from 'lit';
import type { Quantity } from '../../../core/gauges.ts';
import { ICONS } from '../../icons.ts';
import { known, labelOf, valueInWords } from '../quantities.ts';
import { text } from '../strings.ts';
import type { Place, Taking, Tool } from '../tool.ts';

/** What the experiment measures by itself. */
export class Readings implements Tool {
  readonly icon = ICONS.readings;
  readonly offered = true;

  constructor(private readonly place: Place) {}

  panel(wanted?: Quantity): unknown {
    if (wanted) return nothing;
    const [, ...others] = known(this.takings()[0].measured);
    return html`<dl class="readings">
      ${others.map(
        (reading) =>
          html`<div>
            <dt>${labelOf(reading.quantity)}</dt>
            <dd>${valueInWords(reading)}</dd>
          </div>`,
      )}
    </dl>`;
  }

  takings(): Taking[] {
    const { gauges, time } = this.place;
    return [{ measured: { ...gauges.measured(), time: [time, gauges.clock?.time ?? 's'] } }];
  }

  status(): string {
    return known(this.place.gauges.measured()).length > 0 ? '' : text().waiting;
  }
}
