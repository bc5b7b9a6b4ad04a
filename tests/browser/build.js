import { build } from 'vite';

/** Builds the app for release into a folder, and gives the bundle's files. */
export async function buildApp(outDir, config = {}) {
  // Vitest sets this to "test", which would build Lit's development version.
  const { NODE_ENV } = process.env;
  process.env.NODE_ENV = 'production';
  try {
    const where = { outDir, emptyOutDir: true };
    return (await build({ logLevel: 'warn', build: where, ...config })).output;
  } finally {
    process.env.NODE_ENV = NODE_ENV;
  }
}
