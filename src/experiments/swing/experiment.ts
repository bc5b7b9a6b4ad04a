import { apparatusExperiment } from '../../kits/apparatus/experiment.ts';
import { SwingApparatus } from './apparatus.ts';
import { specs } from './settings.ts';

export const experiment = apparatusExperiment(
  specs,
  SwingApparatus,
  async () => (await import('./explain/explain.ts')).explain,
);
