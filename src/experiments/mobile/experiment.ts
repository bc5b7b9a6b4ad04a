import { apparatusExperiment } from '../../kits/apparatus/experiment.ts';
import { MobileApparatus } from './apparatus.ts';
import { specs } from './settings.ts';

export const experiment = apparatusExperiment(
  specs,
  MobileApparatus,
  async () => (await import('./explain/explain.ts')).explain,
);
