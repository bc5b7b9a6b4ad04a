import '../../physics/faraday/tabulated/modes.ts';
import { work, type Job } from './follower-jobs.ts';

addEventListener('message', ({ data }: MessageEvent<Job>) => postMessage(work(data)));
