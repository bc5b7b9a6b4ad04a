import { exposeJobs } from '../../runtime/expose-jobs.ts';
import { jobs } from './model-jobs.ts';

exposeJobs(jobs);
