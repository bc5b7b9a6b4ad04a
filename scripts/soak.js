/**
 * Uses the built app at random for a long time, and fails on any error or on growth in what it holds.
 *
 *     node scripts/soak.js [--actions 2000] [--seed 1] [--backend cpu|webgl2|webgpu]
 */
import { parseArgs } from 'node:util';
import { withBuiltApp } from './built-app.js';
import { readApp } from './soak/app.js';
import { soak } from './soak/run.js';

const BACKENDS = ['cpu', 'webgl2', 'webgpu'];

const { values } = parseArgs({
  options: {
    actions: { type: 'string', default: '2000' },
    seed: { type: 'string', default: '1' },
    backend: { type: 'string' },
  },
});
if (!/^[1-9]\d*$/.test(values.actions)) {
  throw new RangeError(`--actions must be a whole number from 1 up, not "${values.actions}"`);
}
if (values.backend !== undefined && !BACKENDS.includes(values.backend)) {
  throw new RangeError(`--backend must be one of ${BACKENDS.join(', ')}, not "${values.backend}"`);
}
const backends = values.backend ? [values.backend] : BACKENDS;

await withBuiltApp(async (site) => {
  const app = { ...(await readApp()), site };
  for (const [index, backend] of backends.entries()) {
    const count = Math.floor((Number(values.actions) + index) / backends.length);
    if (!(await soak(app, { backend, count, seed: values.seed }))) process.exitCode = 1;
  }
});
