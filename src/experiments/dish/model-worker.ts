/** The slow calculations behind a change of settings. */
import { expose } from 'comlink';
import { remodelForShaking } from '../../physics/faraday/remodel.ts';
import { resample } from '../../physics/faraday/grid.ts';
import { remodel } from '../../physics/faraday/model.ts';
import '../../physics/faraday/tabulated/modes.ts';

const jobs = { remodelForShaking, remodel, resample };
export type ModelJobs = typeof jobs;
expose(jobs);
