/** What the measuring tools read from the dish. It is downloaded together with them. */
import { stale, unsettled, type Measured } from '../../core/sensors.ts';
import { heightWeight, velocityWeight } from '../../runtime/strobe.ts';
import { feltAmplitude, type DishModel } from '../../physics/faraday/model.ts';
import { heightRegime, holdsOldWaves } from '../../physics/faraday/readiness.ts';
import { heightField } from '../../physics/surface/surface.ts';
import { liquidSensors } from '../../kits/liquid/sensors/sensors.ts';
import type { SurfaceSensors } from '../../kits/measure/spectrum-tool.ts';
import type { ThresholdSensors } from '../../kits/measure/threshold-sweep.ts';
import { text as waits } from '../../kits/liquid/sensors/strings.ts';
import { growthGraph } from '../../kits/liquid/graphs/growth.ts';
import type { Dish } from './types.ts';

export type DishSensors = SurfaceSensors & ThresholdSensors;

function isAboveThreshold(model: DishModel): boolean {
  return feltAmplitude(model) > model.dishThreshold.amplitude;
}

/** Only a settled height is the wave height. Any other is the height at the row's time. */
function measuredBy({ history, simulation: { model, checkpoints } }: Dish): Measured {
  const { kind, rate } = heightRegime(history, model);
  const height = [checkpoints.latest.stats.height, 'mm'] as const;
  const growthRate = [rate, '1/s', unsettled(waits().rate)] as const;
  if (kind === 'steady') return { waveHeight: height, growthRate: [0, '1/s'] };
  if (kind === 'exponential') return { growthRate: [rate, '1/s'], presentHeight: height };
  if (kind === 'beating') return { presentHeight: height, growthRate };
  if (kind === 'flat' && !isAboveThreshold(model)) return { waveHeight: height };
  const reason = kind === 'flat' ? waits().growth : waits().height;
  return { waveHeight: [...height, unsettled(reason)], growthRate };
}

export function sensorsOf(dish: Dish): DishSensors {
  const { simulation, waves } = dish;
  return {
    ...liquidSensors(simulation),
    measured: () => measuredBy(dish),
    changedAt: () => dish.history.undisturbedSince,
    wait() {
      const { model } = simulation;
      if (holdsOldWaves(dish.history, model)) return stale(waits().oldWaves);
      return !waves.isResonant && isAboveThreshold(model) ? unsettled(waits().ripples) : undefined;
    },
    chart: () => growthGraph(dish.history),
    crest() {
      const { model, state: surface, stats } = simulation.checkpoints.latest;
      const [a, b] = [heightWeight, velocityWeight].map((weigh) =>
        weigh(stats.toCrest, model.stepping),
      );
      const heights = surface.height.map((height, i) => a * height + b * surface.velocity[i]);
      return heightField(model.grid, heights);
    },
    setup: () => simulation.settings,
  };
}
