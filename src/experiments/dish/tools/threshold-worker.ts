/** Searches for the threshold away from the page, by stepping a dish of its own. */
import { serveSearch } from '../../../kits/measure/serve-search.ts';
import { searchThreshold } from '../../../physics/faraday/threshold-search.ts';
import '../../../physics/faraday/tabulated/modes.ts';

serveSearch(searchThreshold);
