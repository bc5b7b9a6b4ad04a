import { apparatusExperiment } from '../../kits/apparatus/experiment.ts';
import { OrbitsApparatus } from './apparatus.ts';
import { specs } from './settings.ts';

export const experiment = apparatusExperiment(
  specs,
  OrbitsApparatus,
  async () => (await import('./explain/explain.ts')).explain,
);
