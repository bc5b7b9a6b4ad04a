/** Steps a dish of its own, away from the page, until it has found the onset at each frequency. */
import '../../../physics/faraday/tabulated/modes.ts';
import type { DishSetup } from '../../../physics/faraday/model.ts';
import { searchOnset, type GrowthRun } from '../../../physics/faraday/onset-search.ts';

export interface OnsetRequest {
  readonly setup: DishSetup;
  readonly frequencies: readonly number[];
  /** g: the strongest shaking that is tried. */
  readonly maxAmplitude: number;
}

/** A growth rate has been measured, or the search at one frequency has ended. */
export type OnsetProgress = { readonly rate: GrowthRun } | { readonly onset: number | undefined };

addEventListener(
  'message',
  ({ data: { setup, frequencies, maxAmplitude } }: MessageEvent<OnsetRequest>) => {
    for (const frequency of frequencies) {
      const search = searchOnset({ ...setup, frequency }, maxAmplitude);
      let step = search.next();
      for (; !step.done; step = search.next())
        postMessage({ rate: step.value } satisfies OnsetProgress);
      postMessage({ onset: step.value } satisfies OnsetProgress);
    }
  },
);
