/** The slow calculations behind a start, or a change of settings. */
import { resample } from '../../physics/faraday/grid.ts';
import { remodel } from '../../physics/faraday/model.ts';
import { remodelForShaking } from '../../physics/faraday/remodel.ts';
import { startDish } from '../../physics/faraday/starts.ts';

export const jobs = { remodelForShaking, remodel, resample, startDish };
