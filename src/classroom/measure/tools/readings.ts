import { html, nothing } from 'lit';
import type { Quantity } from '../../../core/gauges.ts';
import { ICONS } from '../../icons.ts';
import { labelOf, valueInWords } from '../quantities.ts';
import { readinessOf, stageWait } from '../readiness.ts';
import { text } from '../strings.ts';
import type { ToolContext, Measurement, Tool } from '../tool.ts';

/** What the experiment measures by itself. */
export class Readings implements Tool {
  readonly icon = ICONS.readings;
  readonly offered = true;

  constructor(private readonly place: ToolContext) {}

  panel(wanted?: Quantity): unknown {
    if (wanted) return nothing;
    const { readings, chief } = readinessOf(this.takings()[0]);
    const others = readings.filter((each) => each !== chief && each.wait?.state !== 'stale');
    return html`<dl class="readings">
      ${others.map((reading) => {
        const label = labelOf(reading.quantity);
        const waits = reading.wait && reading.quantity !== 'time';
        return html`<div class=${waits ? 'unready' : nothing}>
          <dt>${waits ? text().notSettled(label) : label}</dt>
          <dd>${valueInWords(reading)}</dd>
        </div>`;
      })}
    </dl>`;
  }

  takings(): Measurement[] {
    const { place } = this;
    const { gauges, time } = place;
    return [
      {
        measured: { ...gauges.measured(), time: [time, gauges.clock?.time ?? 's'] },
        details: gauges.details?.(),
        wait: stageWait(place),
      },
    ];
  }

  status(): string {
    return '';
  }
}
