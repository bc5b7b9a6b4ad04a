import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';

/**
 * Builds the app for release, and serves it on a free port until `use` is done.
 * @param {(site: string) => Promise<void>} use
 */
export async function withBuiltApp(use) {
  const outDir = await mkdtemp(join(tmpdir(), 'minamo-'));
  await build({ logLevel: 'warn', build: { outDir, emptyOutDir: true } });
  const server = await preview({ build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });
  try {
    await use(server.resolvedUrls.local[0]);
  } finally {
    await server.close();
    await rm(outDir, { recursive: true });
  }
}
