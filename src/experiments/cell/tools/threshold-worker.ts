/** Searches for the threshold away from the page, by stepping a cell of its own. */
import { serveSearch } from '../../../kits/measure/serve-search.ts';
import { searchThreshold } from '../../../physics/cell/threshold-search.ts';

serveSearch(searchThreshold);
