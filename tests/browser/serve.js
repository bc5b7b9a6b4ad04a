import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { preview } from 'vite';
import { firstFrameFiles } from '../../scripts/build/budgets.js';
import { findChromium } from '../../scripts/chromium.js';
import { buildApp } from './build.js';

/** Builds the app for release, and serves it under a sub-path on a free port. */
export default async function serve(project) {
  project.provide('chromium', findChromium());
  const outDir = await mkdtemp(join(tmpdir(), 'minamo-'));
  project.provide('outDir', outDir);
  const output = await buildApp(outDir);
  project.provide('firstFrame', firstFrameFiles(output));
  const holdsDish = ({ moduleIds = [] }) =>
    moduleIds.some((id) => /\/experiments\/dish\/(?!manifest|gallery)/.test(id));
  project.provide(
    'dishScripts',
    output.filter(holdsDish).map(({ fileName }) => fileName),
  );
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
