import { modelPool } from '../../physics/spectral/model.ts';
import { exposeJobs } from '../../runtime/expose-jobs.ts';

exposeJobs({ modelPool });
