import { html } from 'lit';
import type { Slots } from '../../../core/experiment.ts';
import type { Sensors } from '../../../core/sensors.ts';
import type { Tank } from '../types.ts';
import { MeasuringLine } from './measuring-line.ts';
import { PathPoint } from './path-point.ts';
import { ProbePair } from './probe-pair.ts';
import type { Instruments } from './sensors.ts';
import { TheoryOverlay } from './theory-overlay.ts';

/** The tank's sensors, its graphs, and the theory that can be laid over its stage. */
export class TankMeasuring implements Instruments {
  readonly probes: ProbePair;
  readonly line: MeasuringLine;
  readonly pathPoint: PathPoint;
  readonly theory: TheoryOverlay;

  constructor(private readonly tank: Tank) {
    this.probes = new ProbePair(tank);
    this.line = new MeasuringLine(tank);
    this.pathPoint = new PathPoint(tank);
    // An overlay lies under those that were added before it.
    this.theory = new TheoryOverlay(tank, this.pathPoint);
  }

  get isInExtraWater(): boolean {
    return [this.probes, this.line, this.pathPoint].some((each) => each.isInExtraWater);
  }

  async sensors(): Promise<Sensors> {
    return (await import('./sensors.ts')).sensorsOf(this.tank, this);
  }

  slots(): Pick<Slots, 'graphs'> {
    return {
      graphs: {
        load: () => import('./graphs.ts'),
        content: html`<minamo-tank-graphs
          class="graph-stack"
          .line=${this.line}
          .probes=${this.probes}
        ></minamo-tank-graphs>`,
      },
    };
  }
}
