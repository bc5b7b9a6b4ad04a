import type { Experiment } from '../../core/experiment.ts';
import { openLiquidBackend } from '../../kits/liquid/backends/open.ts';
import { surfaceMethod } from '../../solvers/surface/method.ts';
import { DishSession } from './session.ts';
import { specs, type DishSettings } from './settings.ts';

export const dish: Experiment<DishSettings> = {
  specs,
  loadExplanation: async () => (await import('./explain/explain.ts')).explain,
  start: async (host, settings) =>
    new DishSession(
      host,
      await openLiquidBackend(surfaceMethod, host.backends, host.notify),
    ).started(settings),
};
