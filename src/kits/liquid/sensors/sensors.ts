import type { Sensors } from '../../../core/sensors.ts';
import { chosenLiquid } from '../../../physics/liquid/liquids.ts';
import type { AnySimulation } from '../simulation.ts';

/** What the measuring tools read from any liquid: a ruler in mm, and the liquid's properties. */
export function liquidSensors(simulation: AnySimulation): Pick<Sensors, 'ruler' | 'conditions'> {
  const { stage } = simulation.display;
  return {
    ruler: () => ({
      unit: 'mm',
      quantity: 'wavelength',
      locate: (across, up) => stage.projection.toLiquid(across, up),
    }),
    conditions() {
      const { density, tension, viscosity } = chosenLiquid(simulation.settings);
      return { density, tension, viscosity };
    },
  };
}
