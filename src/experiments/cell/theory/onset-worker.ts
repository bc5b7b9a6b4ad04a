import { expose } from 'comlink';
import { onsetCurve } from '../../../physics/cell/onset-curve.ts';

const jobs = { onsetCurve };
export type OnsetJobs = typeof jobs;
expose(jobs);
