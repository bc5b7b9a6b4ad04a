/** What the app holds, and whether that has grown. */
import { weighHeaps } from './heap.js';

const HEAP = 'heap, kB';
/**
 * Only the heap may grow at all. It keeps the code of any other back end that was tried, and a few
 * spare buffers of whatever size was last used. Over 2,000 actions this is 150 bytes for each.
 */
const ALLOWANCES = { [HEAP]: 300 };

/**
 * @typedef {object} Holdings
 * @property {Record<string, number>} counts
 * @property {Map<string, number>} heap Bytes by the kind of object.
 */

/**
 * @param {import('./user.js').User} user
 * @returns {Promise<Holdings>}
 */
export async function takeStock({ page, devtools }) {
  await devtools.send('HeapProfiler.collectGarbage');
  const { bytes: heap, textNodes } = await weighHeaps(devtools);
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  const counts = {
    [HEAP]: Math.round([...heap.values()].reduce((sum, bytes) => sum + bytes) / 1000),
    // Less those of text, which the browser keeps so that typing can be undone.
    'DOM nodes': nodes - textNodes - (await page.evaluate(() => soak.firstUseNodes())),
    listeners: jsEventListeners,
    workers: page.workers().length,
    ...(await page.evaluate(() => soak.gpu())),
  };
  return { counts, heap };
}

/**
 * @param {Holdings} before
 * @param {Holdings} after
 * @returns {{ lines: string[], faults: string[] }} A line for each count, and a fault for each that grew.
 */
export function compare(before, after) {
  const [lines, faults] = [[], []];
  for (const name of Object.keys({ ...before.counts, ...after.counts })) {
    const [from, to] = [before.counts[name] ?? 0, after.counts[name] ?? 0];
    lines.push(`${name.padEnd(20)}${String(from).padStart(6)} →${String(to).padStart(6)}`);
    if (to - from > (ALLOWANCES[name] ?? 0)) faults.push(`Grew from ${from} to ${to}: ${name}`);
  }
  const gains = [...after.heap]
    .map(([kind, bytes]) => [kind, bytes - (before.heap.get(kind) ?? 0)])
    .sort(([, a], [, b]) => b - a)
    .slice(0, 4)
    .map(([kind, bytes]) => `${kind} ${Math.round(bytes / 1000)} kB`);
  lines.push(`the heap gained most in ${gains.join(', ')}`);
  return { lines, faults };
}
