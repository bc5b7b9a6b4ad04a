/** The slow calculations behind a start, or a change of settings. */
import { carryOver } from '../../physics/tank/grid.ts';
import { modelTank } from '../../physics/tank/model.ts';

export const jobs = { modelTank, carryOver };
