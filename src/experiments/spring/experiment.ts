import { apparatusExperiment } from '../../kits/apparatus/experiment.ts';
import { SpringApparatus } from './apparatus.ts';
import { specs } from './settings.ts';

export const experiment = apparatusExperiment(
  specs,
  SpringApparatus,
  async () => (await import('./explain/explain.ts')).explain,
);
