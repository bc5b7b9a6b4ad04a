import glsl from 'vite-plugin-glsl';
import { defineConfig } from 'vitest/config';
import { budgets } from './scripts/build/budgets.js';
import { codeSplitting } from './scripts/build/chunks.js';
import { inlineIcon } from './scripts/build/inline-icon.js';
import { lateParts } from './scripts/build/late-parts.js';
import { sitePolicy } from './scripts/build/policy.js';
import { pwa } from './scripts/build/pwa.js';
import { SINGLE_FILE, singleFile } from './scripts/build/single-file.js';
import { uplotLocale } from './scripts/build/uplot-locale.js';
import { version } from './scripts/build/version.js';
import { wasm } from './scripts/build/wasm.js';
import { bindImports } from './tests/bind-imports.js';
import { SlowFirst } from './tests/sequencer.js';

export default defineConfig(({ mode }) => ({
  // Relative, so that the built site works from any path.
  base: './',
  define: { MINAMO_VERSION: JSON.stringify(version()) },
  plugins: [
    glsl({ minify: mode !== 'development' }),
    wasm(),
    inlineIcon(),
    uplotLocale(),
    mode === 'single-file'
      ? [singleFile(), budgets(SINGLE_FILE)]
      : [lateParts(), sitePolicy(), pwa(), budgets()],
  ],
  // A small picture inlined in a script would be paid for before the first frame.
  build: {
    assetsInlineLimit: 0,
    rolldownOptions: mode === 'single-file' ? {} : { output: { codeSplitting } },
  },
  worker: { format: 'es', plugins: () => [wasm()] },
  test: {
    // Generous, since these only catch a hang: no test measures speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    sequence: { sequencer: SlowFirst },
    tags: [
      {
        name: 'slow',
        description: 'Left out of `npm test`, to keep that under eight minutes.',
        timeout: 600_000,
      },
    ],
    projects: [
      {
        extends: true,
        plugins: [bindImports()],
        test: { name: 'node', include: ['tests/{physics,unit}/*.test.js'], maxWorkers: 2 },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['tests/browser/*.test.js'],
          globalSetup: 'tests/browser/serve.js',
          // Software rendering is dear, so these wait for the others, and run only two at a time.
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
          expect: { poll: { timeout: 60_000 } },
        },
      },
    ],
  },
}));
