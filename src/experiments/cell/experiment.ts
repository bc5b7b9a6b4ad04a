import { liquidExperiment } from '../../kits/liquid/experiment.ts';
import { POINT_COST } from '../../physics/cell/model.ts';
import { surfaceOn } from '../../physics/cell/picture.ts';
import { isFiniteState, stateOf } from '../../physics/cell/state.ts';
import { CellTimeline } from '../../physics/cell/timeline.ts';
import { waveStatsOf } from '../../physics/cell/wave-stats.ts';
import { heightField } from '../../physics/surface/surface.ts';
import { cellMethod } from '../../solvers/cell/method.ts';
import { CellController } from './controller.ts';
import { decorationOf } from './decoration.ts';
import { specs } from './settings.ts';
import type { CellSimulation } from './types.ts';

export const cell = liquidExperiment({
  specs,
  loadExplanation: async () => (await import('./explain/explain.ts')).explain,
  createController: (simulation: CellSimulation, host) => new CellController(simulation, host),
  method: cellMethod,
  measures: {
    cellCost: POINT_COST,
    isFinite: isFiniteState,
    flat: ({ modes }) => stateOf(modes.basis),
    stats: ({ modes }, state) => waveStatsOf(modes, state),
    field: (model, state) => heightField(model.grid, surfaceOn(model, state).height),
  },
  createTimeline: () => new CellTimeline(),
  decorate: decorationOf,
});
