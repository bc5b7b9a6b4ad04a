/** Measures the memory and other resources that the app uses, and whether they have grown. */
import { BACKING_STORE, measureHeaps } from './heap.js';

const OBJECTS = 'objects, kB';
const BUFFERS = 'ArrayBuffers, kB';

/**
 * No count may grow, and these two only a little. The objects gain the code of any other back end
 * that was tried, and the buffers a spare grid or picture.
 */
const ALLOWANCES = { [OBJECTS]: 200, [BUFFERS]: 200 };

/**
 * @typedef {object} Usage
 * @property {Record<string, number>} counts
 * @property {Map<string, number>} heap Bytes by the kind of object.
 */

/**
 * @param {import('./user.js').User} user
 * @returns {Promise<Usage>}
 */
export async function measureUsage({ page, devtools }) {
  await devtools.send('HeapProfiler.collectGarbage');
  const { bytes: heap, textNodes } = await measureHeaps(devtools);
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  const total = [...heap.values()].reduce((sum, bytes) => sum + bytes);
  const counts = {
    [OBJECTS]: Math.round((total - heap.get(BACKING_STORE)) / 1000),
    [BUFFERS]: Math.round(heap.get(BACKING_STORE) / 1000),
    // Less those of text, which the browser keeps so that typing can be undone.
    'DOM nodes': nodes - textNodes - (await page.evaluate(() => soak.firstUseNodes())),
    listeners: jsEventListeners,
    workers: page.workers().length,
    ...(await page.evaluate(() => soak.gpu())),
  };
  return { counts, heap };
}

/**
 * @param {Usage} before
 * @param {Usage} after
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
