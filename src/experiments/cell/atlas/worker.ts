import { atlasOf } from '../../../physics/cell/atlas.ts';
import { exposeJobs } from '../../../runtime/expose-jobs.ts';

exposeJobs({ atlasOf });
