/** Steps a dish of its own, away from the page, until it has found the onset at each frequency. */
import '../../../physics/faraday/tabulated/modes.ts';
import type { DishSetup } from '../../../physics/faraday/model.ts';
import { searchOnset, type GrowthRun } from '../../../physics/faraday/onset-search.ts';

export interface Request {
  readonly setup: DishSetup;
  readonly frequencies: readonly number[];
  /** g: the hardest that the shaker goes. */
  readonly most: number;
}

/** A run has ended, or the search at one frequency has. */
export type News = { readonly run: GrowthRun } | { readonly onset: number | undefined };

addEventListener('message', ({ data: { setup, frequencies, most } }: MessageEvent<Request>) => {
  for (const frequency of frequencies) {
    const search = searchOnset({ ...setup, frequency }, most);
    let step = search.next();
    for (; !step.done; step = search.next()) postMessage({ run: step.value } satisfies News);
    postMessage({ onset: step.value } satisfies News);
  }
});
