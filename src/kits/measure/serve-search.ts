/** The worker's side of a `ThresholdSweep`. */
import { expose } from 'comlink';
import type { GrowthSample } from '../../physics/faraday/threshold-search.ts';

/** Yields each run as it ends, and returns the threshold in g, if there is one up to `maxAmplitude`. */
type Search<Setup> = (
  setup: Setup,
  maxAmplitude: number,
) => Generator<GrowthSample, number | undefined>;

export interface SearchJobs<Setup> {
  begin(setup: Setup, maxAmplitude: number): void;
  /** Measures the next growth rate, or ends the search with its result. */
  next(): IteratorResult<GrowthSample, number | undefined>;
}

export function serveSearch<Setup>(search: Search<Setup>): void {
  let running: ReturnType<Search<Setup>>;
  const jobs: SearchJobs<Setup> = {
    begin: (setup, maxAmplitude) => void (running = search(setup, maxAmplitude)),
    next: () => running.next(),
  };
  expose(jobs);
}
