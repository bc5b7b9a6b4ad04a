import type { Experiment } from '../../core/experiment.ts';
import { openSolver } from '../../solvers/spectral/open.ts';
import { explain } from './explain/explain.ts';
import { PoolSession } from './session.ts';
import { specs, type PoolSettings } from './settings.ts';

export const pool: Experiment<PoolSettings> = {
  specs,
  loadExplanation: async () => explain,
  start: async (host, settings) => new PoolSession(host, await openSolver(host)).started(settings),
};
