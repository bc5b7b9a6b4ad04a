/** What the measuring tools read from the cell. It is downloaded together with them. */
import { stale, unsettled, type Details, type Measured } from '../../core/sensors.ts';
import type { Values } from '../../core/settings.ts';
import { growthGraph } from '../../kits/liquid/graphs/growth.ts';
import { liquidSensors } from '../../kits/liquid/sensors/sensors.ts';
import { text as waits } from '../../kits/liquid/sensors/strings.ts';
import type { SurfaceSensors } from '../../kits/measure/spectrum-tool.ts';
import type { ThresholdSensors } from '../../kits/measure/threshold-sweep.ts';
import { surfaceOn } from '../../physics/cell/picture.ts';
import { TONE_NAMES } from '../../physics/cell/tones.ts';
import { figuresOf } from '../../physics/cell/wave-stats.ts';
import { heightRegime } from '../../physics/faraday/readiness.ts';
import { heightField } from '../../physics/surface/surface.ts';
import { heightWeight, velocityWeight } from '../../runtime/strobe.ts';
import type { Cell } from './types.ts';

export type CellSensors = SurfaceSensors & ThresholdSensors;

/** Diameters are counted only in a figure that holds more than this share of the waves' power. */
const COUNTABLE = 0.5;

/** Only a settled height is the wave height. Any other is the height at the row's time. */
function measuredBy({ monitor, history, simulation }: Cell): Measured {
  const { model, stats } = simulation.checkpoints.latest;
  const { activity, isSteady, figures } = monitor.waves;
  const [{ diameters, share, mode }] = figures;
  const height = [stats.height, 'mm'] as const;
  if (activity === 'settled' || (activity === 'rings' && isSteady)) {
    return share > COUNTABLE
      ? { diameters: [diameters, ''], petals: [2 * diameters, ''], waveHeight: height }
      : { waveHeight: height };
  }
  if (activity === 'restless') return { presentHeight: height };

  const damping = model.modes.dampings[mode];
  const { kind, rate } = heightRegime(history, { damping, waveFrequency: model.waveFrequency });
  if (activity === 'flat' && kind === 'flat') return { waveHeight: height };
  const growthRate =
    kind === 'exponential'
      ? ([rate, '1/s'] as const)
      : ([rate, '1/s', unsettled(waits().rate)] as const);
  if (activity !== 'growing' && activity !== 'changing') {
    return kind === 'exponential'
      ? { growthRate, presentHeight: height }
      : { presentHeight: height, growthRate };
  }
  const wait = unsettled(activity === 'growing' ? waits().growth : waits().pattern);
  const figure: Measured = {
    diameters: [undefined, '', wait],
    petals: [undefined, '', wait],
    waveHeight: [...height, wait],
  };
  return kind === 'exponential'
    ? { growthRate, presentHeight: height, ...figure }
    : { ...figure, growthRate };
}

export function sensorsOf(cell: Cell): CellSensors {
  const { simulation, monitor, history } = cell;
  const shared = liquidSensors(simulation);
  return {
    ...shared,
    measured: () => measuredBy(cell),
    changedAt: () => history.undisturbedSince,
    wait: () =>
      monitor.waves.inherited?.isRetuned && !monitor.isFinal ? stale(waits().oldWaves) : undefined,
    // A figure can last at settings that would never have formed it.
    details: (): Details =>
      monitor.isHeldOver ? { origin: [waits().origin, () => waits().inherited] } : {},
    conditions(): Values {
      const off = TONE_NAMES.slice(1).filter(([, name]) => simulation.settings[name] === 0);
      return {
        ...shared.conditions!(),
        ...Object.fromEntries(off.flat().map((name) => [name, ''])),
      };
    },
    chart: () => growthGraph(history),
    setup: () => simulation.settings,
    wavenumber() {
      const { model, state } = simulation.checkpoints.latest;
      const { modes } = model;
      return modes.wavenumbers[figuresOf(modes, state)[0].mode] / modes.radius;
    },
    crest() {
      const { model, state, stats } = simulation.checkpoints.latest;
      const { height, velocity } = surfaceOn(model, state);
      const [a, b] = [heightWeight, velocityWeight].map((weigh) =>
        weigh(stats.toCrest, model.stepping),
      );
      return heightField(
        model.grid,
        height.map((value, i) => a * value + b * velocity[i]),
      );
    },
  };
}
