/** Searches for the threshold away from the page, by stepping a dish of its own. */
import { expose } from 'comlink';
import { searchThreshold } from '../../../physics/faraday/threshold-search.ts';
import '../../../physics/faraday/tabulated/modes.ts';

let search: ReturnType<typeof searchThreshold>;

const jobs = {
  begin: (...given: Parameters<typeof searchThreshold>): void =>
    void (search = searchThreshold(...given)),
  /** Measures the next growth rate, or ends the search with its result. */
  next: (): ReturnType<typeof search.next> => search.next(),
};
export type ThresholdJobs = typeof jobs;
expose(jobs);
