/** What the measuring tools read from the dish. It is downloaded together with them. */
import { stale, unsettled, type Measured } from '../../core/sensors.ts';
import { heightWeight, velocityWeight } from '../../runtime/strobe.ts';
import { feltAmplitude, type DishModel, type DishSetup } from '../../physics/faraday/model.ts';
import { courseOf, holdsOldWaves } from '../../physics/faraday/readiness.ts';
import { heightField } from '../../physics/surface/surface.ts';
import type { WaveTracker } from '../../physics/faraday/wave-tracker.ts';
import { chosenLiquid } from '../../physics/liquid/liquids.ts';
import type { SurfaceSensors } from '../../kits/measure/spectrum-tool.ts';
import { text as waits } from '../../kits/liquid/waits/strings.ts';
import { growthGraph } from './graphs/growth.ts';
import type { Instruments } from './instruments.ts';
import type { Stage } from '../../render/liquid/stage/stage.ts';

export interface DishSensors extends SurfaceSensors {
  /** The present dish, which the onset sweep makes a copy of. */
  setup(): DishSetup;
}

function isAboveOnset(model: DishModel): boolean {
  return feltAmplitude(model) > model.dishThreshold.amplitude;
}

/** Only a settled height is the wave height. Any other is the height at the row's time. */
function measuredBy({ history, latest: { stats }, player: { model } }: Instruments): Measured {
  const { kind, rate } = courseOf(history, model);
  const height = [stats.height, 'mm'] as const;
  const growthRate = [rate, '1/s', unsettled(waits().rate)] as const;
  if (kind === 'steady') return { waveHeight: height, growthRate: [0, '1/s'] };
  if (kind === 'exponential') return { growthRate: [rate, '1/s'], presentHeight: height };
  if (kind === 'beating') return { presentHeight: height, growthRate };
  if (kind === 'flat' && !isAboveOnset(model)) return { waveHeight: height };
  const reason = kind === 'flat' ? waits().growth : waits().height;
  return { waveHeight: [...height, unsettled(reason)], growthRate };
}

export function sensorsOf(
  instruments: Instruments,
  stage: Stage,
  settings: () => DishSetup,
  waves: WaveTracker,
): DishSensors {
  return {
    measured: () => measuredBy(instruments),
    changedAt: () => instruments.history.undisturbedSince,
    wait() {
      const { history, player } = instruments;
      if (holdsOldWaves(history, player.model)) return stale(waits().oldWaves);
      return !waves.inTime && isAboveOnset(player.model) ? unsettled(waits().ripples) : undefined;
    },
    ruler: () => ({
      unit: 'mm',
      quantity: 'wavelength',
      locate: (across, up) => stage.projection.toDish(across, up),
    }),
    conditions() {
      const { density, tension, viscosity } = chosenLiquid(settings());
      return { density, tension, viscosity };
    },
    chart: () => growthGraph(instruments),
    crest() {
      const { model, surface, stats } = instruments.latest;
      const [a, b] = [heightWeight, velocityWeight].map((weigh) =>
        weigh(stats.toCrest, model.stepping),
      );
      const heights = surface.height.map((height, i) => a * height + b * surface.velocity[i]);
      return heightField(model.grid, heights);
    },
    setup: settings,
  };
}
