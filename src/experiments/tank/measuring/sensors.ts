/** What the measuring tools read from the tank. It is downloaded together with them. */
import { fingerprint } from '../../../core/fingerprint.ts';
import type { Sensors } from '../../../core/sensors.ts';
import { excerpt } from '../../../core/settings.ts';
import { liquidSensors } from '../../../kits/liquid/sensors/sensors.ts';
import type { Tank } from '../types.ts';
import { waitOf } from './instrument.ts';
import type { MeasuringLine } from './measuring-line.ts';
import type { PathPoint } from './path-point.ts';
import type { ProbePair } from './probe-pair.ts';
import type { TheoryOverlay } from './theory-overlay.ts';

export interface Instruments {
  readonly probes: ProbePair;
  readonly line: MeasuringLine;
  readonly pathPoint: PathPoint;
  readonly theory: TheoryOverlay;
}

export interface TankSensors extends Sensors {
  readonly instruments: Instruments;
}

/** A list of objects, short enough for a table's cell. Two different lists never get the same words. */
function shortened(objects: string): string {
  const start = excerpt(objects);
  return start === objects ? objects || '–' : `${start} #${fingerprint(objects)}`;
}

export function sensorsOf(tank: Tank, instruments: Instruments): TankSensors {
  const { simulation } = tank;
  const liquid = liquidSensors(simulation);
  return {
    instruments,
    ruler: () => ({ ...liquid.ruler()!, offersDistance: true }),
    conditions: () => ({
      ...liquid.conditions!(),
      objects: shortened(simulation.settings.objects),
    }),
    measured: () => ({ presentHeight: [simulation.checkpoints.latest.stats.height, 'mm'] }),
    changedAt: () => tank.changedAt,
    wait: () => waitOf(tank),
    annotate: (context, size) => instruments.theory.paint(context, size),
  };
}
