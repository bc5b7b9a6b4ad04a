/** Computes stability charts away from the page, since one takes a tenth of a second or more. */
import { expose } from 'comlink';
import { overviewOf, tongueChart } from '../../../physics/faraday/stability.ts';
import '../../../physics/faraday/tabulated/modes.ts';

const jobs = { overviewOf, tongueChart };
export type ChartJobs = typeof jobs;
expose(jobs);
