/** What the measuring tools read from the tank. It is downloaded together with them. */
import type { Sensors } from '../../../core/sensors.ts';
import { liquidSensors } from '../../../kits/liquid/sensors/sensors.ts';
import type { Tank } from '../types.ts';
import { waitOf } from './instrument.ts';
import type { MeasuringLine } from './measuring-line.ts';
import type { PathPoint } from './path-point.ts';
import type { ProbePair } from './probe-pair.ts';
import { setUpOf } from './set-up.ts';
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

export function sensorsOf(tank: Tank, instruments: Instruments): TankSensors {
  const { simulation } = tank;
  const liquid = liquidSensors(simulation);
  return {
    instruments,
    ruler: () => ({ ...liquid.ruler()!, offersDistance: true }),
    conditions: () => ({
      ...liquid.conditions!(),
      objects: simulation.settings.objects,
    }),
    setUp: () => setUpOf(simulation.model),
    measured: () => ({}),
    changedAt: () => tank.changedAt,
    wait: () => waitOf(tank),
    isFilling: () => waitOf(tank) !== undefined,
  };
}
