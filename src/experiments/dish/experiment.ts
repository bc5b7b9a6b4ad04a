import { liquidExperiment } from '../../kits/liquid/experiment.ts';
import { surfaceMeasures } from '../../kits/liquid/surface-measures.ts';
import { DishTimeline } from '../../physics/faraday/timeline.ts';
import { surfaceMethod } from '../../solvers/surface/method.ts';
import { DishController } from './controller.ts';
import { decorationOf } from './decoration.ts';
import { specs } from './settings.ts';
import type { DishSimulation } from './types.ts';

export const dish = liquidExperiment({
  specs,
  loadExplanation: async () => (await import('./explain/explain.ts')).explain,
  method: surfaceMethod,
  measures: surfaceMeasures,
  hardestImpact: 8,
  createTimeline: () => new DishTimeline(),
  decorate: decorationOf,
  createController: (simulation: DishSimulation, host) => new DishController(simulation, host),
});
