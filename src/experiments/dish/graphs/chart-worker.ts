/** Computes stability charts away from the page: one takes a tenth of a second or more. */
import type { Band } from '../../../physics/faraday/chart-window.ts';
import { overviewOf, tongueChart } from '../../../physics/faraday/stability.ts';
import '../../../physics/faraday/tabulated/modes.ts';
import type { FilledDish } from '../../../physics/faraday/threshold.ts';

export interface Request {
  readonly dish: FilledDish;
  readonly limits: Band;
  /** Hz, for the tongues round it. Without it, the reply is an overview. */
  readonly frequency?: number;
}

addEventListener('message', ({ data: { dish, limits, frequency } }: MessageEvent<Request>) =>
  postMessage(frequency ? tongueChart(dish, frequency, limits) : overviewOf(dish, limits)),
);
