import { html, nothing } from 'lit';
import type { Measured } from '../../../core/sensors.ts';
import { stageWait } from '../../../kits/measure/conditions.ts';
import { icon } from '../../../ui/icons.ts';
import { labelOf, formatReading } from '../quantities.ts';
import { readinessOf } from '../readiness.ts';
import { text } from '../strings.ts';
import type { ToolContext, Measurement, Tool } from '../../../core/tool.ts';

/** Shows the readings that the experiment takes by itself. */
export class Readings implements Tool {
  readonly label = (): string => text().tools.readings;
  readonly icon = icon({ path: 'M4 17a8.5 8.5 0 1 1 16 0zM12 14l4-5' });

  constructor(private readonly context: ToolContext) {}

  panel(wanted?: string): unknown {
    if (wanted) return nothing;
    const { readings, primary } = readinessOf(this.measurements()[0]);
    const others = readings.filter((each) => each !== primary && each.wait?.state !== 'stale');
    return html`<dl class="readings">
      ${others.map((reading) => {
        const label = labelOf(reading.quantity);
        const waits = reading.wait && reading.quantity !== 'time';
        return html`<div class=${waits ? 'unready' : nothing}>
          <dt>${waits ? text().notSettled(label) : label}</dt>
          <dd>${formatReading(reading)}</dd>
        </div>`;
      })}
    </dl>`;
  }

  measurements(): Measurement[] {
    const { context } = this;
    const { sensors, time } = context;
    const measured: Measured = {
      ...sensors.measured(),
      time: [time, sensors.timeUnits?.time ?? 's'],
    };
    return [{ measured, details: sensors.details?.(), wait: stageWait(context) }];
  }
}
