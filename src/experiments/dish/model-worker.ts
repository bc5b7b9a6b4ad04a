/** The slow calculations behind a change of settings. */
import { expose } from 'comlink';
import { follow } from '../../physics/faraday/follow.ts';
import { resample } from '../../physics/faraday/grid.ts';
import { refit } from '../../physics/faraday/model.ts';
import '../../physics/faraday/tabulated/modes.ts';

const jobs = { follow, refit, resample };
export type ModelJobs = typeof jobs;
expose(jobs);
