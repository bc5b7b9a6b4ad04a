/** The dish's side of the measuring tools. It loads with them. */
import type { Gauges } from '../../core/gauges.ts';
import { heightWeight, velocityWeight } from '../../core/strobe.ts';
import { readGrowth } from '../../physics/dish/growth.ts';
import type { DishSetup } from '../../physics/dish/model.ts';
import { heightField } from '../../physics/dish/surface.ts';
import { chosenLiquid } from '../../physics/liquid/liquids.ts';
import { growthGraph } from './graphs/growth.ts';
import type { Instruments } from './instruments.ts';
import type { Stage } from '../../waves/stage/stage.ts';

export function gaugesOf(
  instruments: Instruments,
  stage: Stage,
  settings: () => DishSetup,
): Gauges {
  instruments.gauged = true;
  return {
    measured() {
      const { times, heights, undisturbedSince } = instruments.history;
      const growth = readGrowth(times, heights, undisturbedSince);
      const trend = growth.kind === 'trend' ? growth.trend : undefined;
      return {
        growthRate: [trend?.steady ? 0 : trend?.slope, '1/s'],
        waveHeight: [instruments.latest.swell.height, 'mm'],
      };
    },
    ruler: () => ({ unit: 'mm', locate: (across, up) => stage.projection.toDish(across, up) }),
    conditions() {
      const { density, tension, viscosity } = chosenLiquid(settings());
      return { density, tension, viscosity };
    },
    chart: () => growthGraph(instruments),
    crest() {
      const { model, surface, swell } = instruments.latest;
      const [a, b] = [heightWeight, velocityWeight].map((weigh) =>
        weigh(swell.toCrest, model.stepping),
      );
      const heights = surface.height.map((height, i) => a * height + b * surface.velocity[i]);
      return heightField(model.grid, heights);
    },
    dish: settings,
  };
}
