/** What the measuring tools read from the tank. It is downloaded together with them. */
import { fingerprint } from '../../../core/fingerprint.ts';
import { stale, unsettled, type NotReady, type Sensors } from '../../../core/sensors.ts';
import { excerpt } from '../../../core/settings.ts';
import { liquidSensors } from '../../../kits/liquid/sensors/sensors.ts';
import { text as waits } from '../../../kits/liquid/sensors/strings.ts';
import type { Tank } from '../types.ts';
import { text } from './strings.ts';

export interface TankSensors extends Sensors {
  readonly tank: Tank;
}

/** Why the waves in the tank are not yet those of its set-up. */
export function waitOf(tank: Tank): NotReady | undefined {
  if (tank.isSettled) return undefined;
  return tank.changedAt > 0 ? stale(waits().oldWaves) : unsettled(text().filling);
}

/** A list of objects, short enough for a table's cell. Two different lists never get the same words. */
function shortened(objects: string): string {
  const start = excerpt(objects);
  return start === objects ? objects || '–' : `${start} #${fingerprint(objects)}`;
}

export function sensorsOf(tank: Tank): TankSensors {
  const { simulation } = tank;
  const liquid = liquidSensors(simulation);
  return {
    tank,
    ruler: () => ({ ...liquid.ruler()!, offersDistance: true }),
    conditions: () => ({
      ...liquid.conditions!(),
      objects: shortened(simulation.settings.objects),
    }),
    measured: () => ({ presentHeight: [simulation.checkpoints.latest.stats.height, 'mm'] }),
    changedAt: () => tank.changedAt,
    wait: () => waitOf(tank),
  };
}
