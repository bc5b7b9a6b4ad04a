import { apparatusExperiment } from '../../kits/apparatus/experiment.ts';
import { IntegratorsApparatus } from './apparatus.ts';
import { specs } from './settings.ts';

export const experiment = apparatusExperiment(
  specs,
  IntegratorsApparatus,
  async () => (await import('./explain/explain.ts')).explain,
);
