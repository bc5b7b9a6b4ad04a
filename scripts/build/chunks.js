/**
 * Keeps the first frame's code in few files. Left alone, the bundler cuts out every piece that another
 * experiment shares, and so many small files compress 6 kB worse.
 */

/** What the small experiments have in common with the dish, so that they need not fetch it. */
const SHARED = /\/(ui\/(touches|scale-bar)|numerics\/(hash|search)|gpu\/canvas)\.ts$/;

/** In order: each takes all that its module imports, and that no earlier one has. */
const ROOTS = {
  dish: 'experiments/dish/experiment.ts',
  'dish-webgpu': 'solvers/surface/webgpu.ts',
  'dish-webgl2': 'solvers/surface/webgl2.ts',
};

/** @type {import('vite').Rolldown.OutputOptions['codeSplitting']} */
export const codeSplitting = {
  groups: [
    { name: 'shell', tags: ['$initial'] },
    { name: 'shared', test: SHARED },
    ...Object.entries(ROOTS).map(([name, root]) => ({ name, test: (id) => id.endsWith(root) })),
  ],
};
