/** Searches for the onset away from the page, by stepping a dish of its own. */
import { expose } from 'comlink';
import { searchOnset } from '../../../physics/faraday/onset-search.ts';
import '../../../physics/faraday/tabulated/modes.ts';

let search: ReturnType<typeof searchOnset>;

const jobs = {
  begin: (...given: Parameters<typeof searchOnset>): void => void (search = searchOnset(...given)),
  /** Measures the next growth rate, or ends the search with its result. */
  next: (): ReturnType<typeof search.next> => search.next(),
};
export type OnsetJobs = typeof jobs;
expose(jobs);
