import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import plugin from '../../scripts/lint-layers.js';

function objections(file, imported) {
  const messages = [];
  const context = {
    filename: resolve('src', file),
    report: ({ message }) => messages.push(message),
  };
  plugin.rules['one-way'].create(context).ImportDeclaration({ source: { value: imported } });
  return messages;
}

test.each([
  ['app/lab.ts', '../classroom/classroom.ts'],
  ['experiments/dish/experiment.ts', '../../kits/liquid/session.ts'],
  ['experiments/dish/experiment.ts', './graphs/graphs.ts'],
  ['solvers/surface/webgpu.ts', '../../../shaders/surface/step.wgsl'],
  ['ui/tabs.ts', 'lit'],
  ['runtime/strobe.ts', '../physics/numerics/scalar.ts'],
])('%s may import %s', (file, imported) => {
  expect(objections(file, imported)).toEqual([]);
});

test.each([
  ['experiments/pool/experiment.ts', '../dish/settings.ts'],
  ['kits/liquid/session.ts', '../../experiments/dish/settings.ts'],
  ['classroom/classroom.ts', '../experiments/dish/settings.ts'],
  ['app/lab.ts', '../experiments/dish/manifest.ts'],
  ['solvers/surface/webgpu.ts', '../../render/liquid/view.ts'],
  ['ui/tabs.ts', '../app/lab.ts'],
  ['physics/surface/grid.ts', '../../core/text.ts'],
  ['physics/surface/grid.ts', 'lit'],
])('%s may not import %s', (file, imported) => {
  expect(objections(file, imported)).toEqual([expect.stringContaining('must not import')]);
});
