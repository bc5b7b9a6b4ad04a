import { buildDish } from '../../physics/cell/model.ts';
import { exposeJobs } from '../../runtime/expose-jobs.ts';

exposeJobs({ buildDish });
