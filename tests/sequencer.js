import { basename } from 'node:path';
import { BaseSequencer } from 'vitest/node';

/** The slowest files, slowest first. */
const SLOW = [
  'kernels',
  'backends',
  'lessons',
  'faults',
  'looks',
  'random-settings',
  'stepped-onset',
  'pitch',
];

/** With no earlier run to go by, Vitest sorts by size, and a slow file may be left to run alone at the end. */
export class SlowFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) => {
      const place = SLOW.indexOf(basename(moduleId, '.test.js'));
      return place < 0 ? SLOW.length : place;
    };
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}
