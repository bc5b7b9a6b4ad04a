import { html } from 'lit';
import { stale, type Measured } from '../../../core/sensors.ts';
import type { Measurement } from '../../../core/tool.ts';
import { stageWait } from '../../../kits/measure/conditions.ts';
import { distanceBetween } from '../../../physics/tank/geometry.ts';
import { icon } from '../../../ui/icons.ts';
import type { TankGraphs } from '../measuring/graphs.ts';
import { hasSteadyWaves } from '../measuring/instrument.ts';
import { text } from '../measuring/strings.ts';
import { InstrumentTool } from './instrument-tool.ts';

/** The amplitude and the frequency at two probes, and the phase difference between them. */
export class ProbesTool extends InstrumentTool {
  readonly label = (): string => text().probes.name;
  readonly icon = icon({ path: 'M7 20v-8M17 20v-8M7 5a3 3 0 1 0 .01 0M17 5a3 3 0 1 0 .01 0' });

  panel(): unknown {
    return this.graph('plot');
  }

  more(): unknown {
    return this.graph('findings');
  }

  measurements(): Measurement[] {
    const { waves, lag, points, tank } = this.instruments.probes;
    const at = (probe: number, part: 'amplitude' | 'frequency', unit: string): Measured[string] => {
      const wave = waves[probe];
      return typeof wave === 'string' ? [undefined, unit, stale(wave)] : [wave[part], unit];
    };
    const phase: Measured = {
      phaseDifference: typeof lag === 'string' ? [undefined, '°', stale(lag)] : [lag, '°'],
    };
    const others: Measured = {
      frequencyA: at(0, 'frequency', 'Hz'),
      frequencyB: at(1, 'frequency', 'Hz'),
      amplitudeA: at(0, 'amplitude', 'mm'),
      amplitudeB: at(1, 'amplitude', 'mm'),
      probeDistance: [distanceBetween(points[0], points[1]), 'mm'],
    };
    // A moving dipper gives each probe its own frequency, and Record must not wait for a phase then.
    const measured = hasSteadyWaves(tank) ? { ...phase, ...others } : { ...others, ...phase };
    return [{ measured, wait: stageWait(this.context) }];
  }

  protected watch(measured: () => void): () => void {
    return this.instruments.probes.watch({ measured });
  }

  private graph(shows: TankGraphs['shows']): unknown {
    return html`<minamo-tank-graphs
      class="graph-stack"
      .shows=${shows}
      .probes=${this.instruments.probes}
    ></minamo-tank-graphs>`;
  }
}
