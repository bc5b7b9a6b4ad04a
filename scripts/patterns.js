/**
 * Grows every pattern scene of the pool and then the laboratory's oil at a range of frequencies, each from three
 * seeds, and prints both as Markdown. It fails if a scene forms the wrong pattern.
 *
 *     node scripts/patterns.js [--only scenes|sweep|gentle]
 */
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { runnerImport } from 'vite';
import { wasm } from './build/wasm.js';
import { markdownRow, markdownTable } from './markdown.js';

const FOLDS = { squares: 4, hexagons: 6, eightfold: 8, twelvefold: 12, 'two-tones': 6 };
const SEEDS = [1, 2, 3];
const SEED_NAMES = SEEDS.map((seed) => `Seed ${seed}`);
/** The first is the pattern map's. The second is nearer the onset, in the largest box that 128² cells hold. */
const SWEEPS = {
  sweep: { drive: 1.3, box: 14.1, frequencies: [25, 27, 29, 31, 33, 36, 41, 45] },
  gentle: { drive: 1.1, box: 19.5, frequencies: [25, 27, 29, 30, 31, 32, 33, 36, 41, 45] },
};
/** Cycles of the waves. Near the onset, patterns are slower to form. */
const LONGEST = { scenes: 1500, sweep: 1200, gentle: 2500 };

const { only } = parseArgs({ options: { only: { type: 'string' } } }).values;
if (only !== undefined && !(only in LONGEST))
  throw new RangeError(`--only must be scenes, sweep or gentle, not "${only}"`);

const { module } = await runnerImport(
  fileURLToPath(new URL('../tests/physics/pool-run.js', import.meta.url)),
  { plugins: [wasm()] },
);
const { LABORATORY_OIL, PoolRun, poolWith, SCENES } = module;

const row = (cells) => console.log(markdownRow(cells));
const heading = (columns) => console.log(`\n${markdownTable(columns)}`);

function inWords({ fold, order, orders, since }) {
  if (fold) return `${fold}-fold from ${since} (${order.toFixed(2)})`;
  return `none (nearest ${2 + 2 * orders.indexOf(Math.max(...orders))})`;
}

if ((only ?? 'scenes') === 'scenes') {
  heading(['Scene', ...SEED_NAMES, 'Guarded steps']);
  for (const [scene, fold] of Object.entries(FOLDS)) {
    const runs = SEEDS.map((seed) =>
      new PoolRun(poolWith(SCENES[scene]), { seed }).settle(LONGEST.scenes),
    );
    row([`\`${scene}\``, ...runs.map(inWords), Math.max(...runs.map(({ guarded }) => guarded))]);
    if (runs.some((run) => run.fold !== fold)) process.exitCode = 1;
  }
}

for (const [name, { frequencies, ...shaking }] of Object.entries(SWEEPS)) {
  if ((only ?? name) !== name) continue;
  heading([`Hz, at a drive of ${shaking.drive} in a box of ${shaking.box}`, ...SEED_NAMES]);
  for (const frequency of frequencies) {
    const model = poolWith({ ...LABORATORY_OIL, ...shaking, frequency });
    row([
      frequency,
      ...SEEDS.map((seed) => inWords(new PoolRun(model, { seed }).settle(LONGEST[name]))),
    ]);
  }
}
