import type { Experiment } from '../../core/experiment.ts';
import { openSolver } from '../../solvers/surface/open.ts';
import { DishSession } from './session.ts';
import { specs, type DishSettings } from './settings.ts';

export const dish: Experiment<DishSettings> = {
  specs,
  loadExplanation: async () => (await import('./explain/explain.ts')).explain,
  start: async (host, settings) => new DishSession(host, await openSolver(host)).started(settings),
};
