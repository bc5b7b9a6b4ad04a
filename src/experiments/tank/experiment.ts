import { liquidExperiment } from '../../kits/liquid/experiment.ts';
import { flatSurface, isFiniteSurface, waveStatsOf } from '../../physics/surface/surface.ts';
import { hiddenCells, shownField } from '../../physics/tank/measures.ts';
import { TankTimeline } from '../../physics/tank/timeline.ts';
import { surfaceMethod } from '../../solvers/surface/method.ts';
import '../../ui/wide-stage.css';
import { TankController } from './controller.ts';
import { decorationOf } from './decoration.ts';
import { knownAnswer } from './known-answer.ts';
import { specs } from './settings.ts';
import type { TankSimulation } from './types.ts';

export const tank = liquidExperiment({
  specs,
  loadExplanation: async () => (await import('./explain/explain.ts')).explain,
  createController: (simulation: TankSimulation, host) => new TankController(simulation, host),
  method: { ...surfaceMethod, knownAnswer },
  measures: {
    cellCost: 1,
    isFinite: isFiniteSurface,
    flat: ({ grid }) => flatSurface(grid),
    stats: ({ grid, stepping }, surface) => waveStatsOf(grid, surface, stepping, hiddenCells(grid)),
    field: ({ grid }, { height }) => shownField(grid, height),
  },
  hasStandingWaves: false,
  createTimeline: () => new TankTimeline(),
  decorate: decorationOf,
});
