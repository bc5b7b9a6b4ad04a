import { html } from 'lit';
import { formatSigned } from '../../../core/numbers.ts';
import { stale, type Details, type Measured, type NotReady } from '../../../core/sensors.ts';
import type { Measurement } from '../../../core/tool.ts';
import { stageWait } from '../../../kits/measure/conditions.ts';
import { fringeSpacing } from '../../../physics/tank/profile.ts';
import { choice } from '../../../ui/controls.ts';
import { icon } from '../../../ui/icons.ts';
import type { TankGraphs } from '../measuring/graphs.ts';
import { text } from '../measuring/strings.ts';
import { InstrumentTool } from './instrument-tool.ts';

/** The most rows that one profile adds to a table. */
const MAX_ROWS = 120;

/** The spacing of the fringes along a line, or the intensity at each point of it. */
export class LineTool extends InstrumentTool {
  readonly label = (): string => text().line.name;
  readonly icon = icon({
    path: 'M3 20h18M3 16c2 0 2-6 4-6s1 6 3 6 0-12 2-12 0 12 2 12 1-6 3-6 2 6 4 6',
  });

  private mode: 'fringes' | 'profile' = 'fringes';

  panel(wanted?: string): unknown {
    if (wanted) this.mode = 'fringes';
    return this.graph('intensity', 'plot');
  }

  more(): unknown {
    const words = text().line;
    const choose = (mode: LineTool['mode']): void => {
      this.mode = mode;
      this.context.refresh();
    };
    return [
      choice(words.record, words.modes, this.mode, choose),
      this.graph('intensity', 'findings'),
      this.graph('side', 'card'),
    ];
  }

  measurements(): Measurement[] {
    const { wait, details } = this;
    const rows = this.mode === 'fringes' ? [this.fringes()] : this.profile();
    return rows.map((measured) => ({ measured, details, wait }));
  }

  status(): string {
    if (this.mode === 'fringes') return '';
    return this.wait?.reason ?? text().line.rows(String(this.profile().length));
  }

  protected watch(measured: () => void): () => void {
    return this.instruments.line.watch({ measured });
  }

  private graph(only: TankGraphs['only'], shows: TankGraphs['shows']): unknown {
    return html`<minamo-tank-graphs
      class="graph-stack"
      .only=${only}
      .shows=${shows}
      .line=${this.instruments.line}
    ></minamo-tank-graphs>`;
  }

  private get wait(): NotReady | undefined {
    const { problem } = this.instruments.line;
    return stageWait(this.context) ?? (problem ? stale(problem) : undefined);
  }

  /** Rows from different lines must not be drawn as one series. */
  private get details(): Details {
    const [from, to] = this.instruments.line.points.map((point) =>
      point.map((mm) => formatSigned(Math.round(mm), 3)).join(', '),
    );
    return { line: [text().line.heading, () => `(${from}) → (${to})`] };
  }

  private fringes(): Measured {
    const { minima } = this.instruments.line.reading;
    const spacing = fringeSpacing(minima);
    return {
      fringeSpacing: [
        spacing,
        'mm',
        spacing === undefined ? stale(text().line.noFringes) : undefined,
      ],
      darkFringes: [minima.length, ''],
      lineDistance: [this.instruments.line.distanceFromSources, 'mm'],
    };
  }

  private profile(): Measured[] {
    const { along, intensities, amplitudes, inBarrier } = this.instruments.line.reading;
    const stride = Math.ceil(along.length / MAX_ROWS);
    return [...along.keys()]
      .filter((i) => i % stride === 0 && !inBarrier[i])
      .map((i) => ({
        intensity: [100 * intensities[i], '%'],
        alongLine: [along[i], 'mm'],
        lineAmplitude: [amplitudes[i], 'mm'],
      }));
  }
}
