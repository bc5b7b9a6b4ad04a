import type { Slots } from '../../../core/experiment.ts';
import type { Sensors } from '../../../core/sensors.ts';
import type { Tank } from '../types.ts';

/** The tank's sensors and graphs. */
export class TankMeasuring {
  constructor(private readonly tank: Tank) {}

  async sensors(): Promise<Sensors> {
    return (await import('./sensors.ts')).sensorsOf(this.tank);
  }

  slots(): Pick<Slots, 'graphs'> {
    return {};
  }
}
