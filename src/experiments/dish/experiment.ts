import type { Experiment } from '../../core/experiment.ts';
import { openSolver } from './backends/open.ts';
import { DishSession } from './session.ts';
import { specs, type DishSettings } from './settings.ts';

export const dish: Experiment<DishSettings> = {
  specs,
  loadExplanation: async () => (await import('./explain/explain.ts')).explain,
  async start(host, settings) {
    const session = new DishSession(host, await openSolver(host));
    try {
      await session.begin(settings);
    } catch (error) {
      session.dispose();
      throw error;
    }
    return session;
  },
};
