import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { findChromium } from '../../scripts/chromium.js';

/** Builds the app for release, and serves it under a sub-path on a free port. */
export default async function serve(project) {
  project.provide('chromium', findChromium());
  const outDir = await mkdtemp(join(tmpdir(), 'minamo-'));
  // Vitest sets this to "test", which would build Lit's development version.
  const { NODE_ENV } = process.env;
  process.env.NODE_ENV = 'production';
  await build({ logLevel: 'warn', build: { outDir, emptyOutDir: true } });
  process.env.NODE_ENV = NODE_ENV;
  const server = await preview({
    base: '/school/lab/',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  project.provide('site', server.resolvedUrls.local[0]);
  return async () => {
    await server.close();
    await rm(outDir, { recursive: true });
  };
}
