/** Words that Record once wrote into tables. Add to them whenever such a word is changed. */

/** Each with the words that have replaced it. */
const CELLS = new Map([
  ['計時', 'ストップウォッチ'],
  ['Sliding', 'Slides on the wall'],
  ['Dipper', 'Point source'],
  ['Bar', 'Straight source'],
  ['Pulse', 'Pulse source'],
  ['Moving dipper', 'Moving source'],
  ['Slab', 'Rectangular plate'],
]);

/** A stored cell as it would be written now. It may be a list, such as "Slits, Dipper × 2". */
export function presentCell(stored: string): string {
  return stored
    .split(/(, | × )/)
    .map((words) => CELLS.get(words) ?? words)
    .join('');
}
