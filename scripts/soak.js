/**
 * Uses the built app at random for a long time, and fails on any error or on growth in what it holds.
 *
 *     node scripts/soak.js [--actions 2000] [--seed 1] [--backend cpu|webgl2|webgpu]
 */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build, preview } from 'vite';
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

const outDir = await mkdtemp(join(tmpdir(), 'minamo-'));
await build({ logLevel: 'warn', build: { outDir, emptyOutDir: true } });
const server = await preview({ build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });
try {
  const app = { ...(await readApp()), site: server.resolvedUrls.local[0] };
  for (const [index, backend] of backends.entries()) {
    const count = Math.floor((Number(values.actions) + index) / backends.length);
    if (!(await soak(app, { backend, count, seed: values.seed }))) process.exitCode = 1;
  }
} finally {
  await server.close();
  await rm(outDir, { recursive: true });
}
