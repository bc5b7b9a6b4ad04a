import { liquidExperiment } from '../../kits/liquid/experiment.ts';
import { CELL_COST } from '../../physics/spectral/model.ts';
import { heightsOf } from '../../physics/spectral/picture.ts';
import { flatState, isFiniteState } from '../../physics/spectral/state.ts';
import { PoolTimeline } from '../../physics/spectral/timeline.ts';
import { waveStatsOf } from '../../physics/spectral/wave-stats.ts';
import { spectralMethod } from '../../solvers/spectral/method.ts';
import { PoolController, type PoolSimulation } from './controller.ts';
import { decorationOf } from './report.ts';
import { specs } from './settings.ts';

export const pool = liquidExperiment({
  specs,
  loadExplanation: async () => (await import('./explain/explain.ts')).explain,
  createController: (simulation: PoolSimulation, host) => new PoolController(simulation, host),
  method: spectralMethod,
  measures: {
    cellCost: CELL_COST,
    isFinite: isFiniteState,
    flat: ({ rules }) => flatState(rules.modeGrid),
    stats: ({ rules }, state) => waveStatsOf(state, rules),
    field: heightsOf,
  },
  createTimeline: () => new PoolTimeline(),
  decorate: decorationOf,
});
