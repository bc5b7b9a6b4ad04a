import type { Experiment } from '../../core/experiment.ts';
import { openLiquidBackend } from '../../kits/liquid/backends/open.ts';
import { spectralMethod } from '../../solvers/spectral/method.ts';
import { explain } from './explain/explain.ts';
import { PoolSession } from './session.ts';
import { specs, type PoolSettings } from './settings.ts';

export const pool: Experiment<PoolSettings> = {
  specs,
  loadExplanation: async () => explain,
  start: async (host, settings) =>
    new PoolSession(
      host,
      await openLiquidBackend(spectralMethod, host.backends, host.notify),
    ).started(settings),
};
