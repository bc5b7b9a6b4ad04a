import { apparatusExperiment } from '../../kits/apparatus/experiment.ts';
import { TrochoidApparatus } from './apparatus.ts';
import { specs } from './settings.ts';

export const experiment = apparatusExperiment(
  specs,
  TrochoidApparatus,
  async () => (await import('./explain/explain.ts')).explain,
);
