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
  ['app/lab.ts', '../experiments/dish/manifest.ts'],
  ['experiments/dish/backends/cpu.ts', '../../../waves/looks/view.ts'],
  ['experiments/dish/backends/webgpu.ts', '../../../../shaders/dish/slope.wgsl'],
  ['ui/tabs.ts', 'lit'],
  ['core/strobe.ts', '../physics/numerics/scalar.ts'],
])('%s may import %s', (file, imported) => {
  expect(objections(file, imported)).toEqual([]);
});

test.each([
  ['experiments/pool/session.ts', '../dish/settings.ts'],
  ['waves/session.ts', '../experiments/dish/settings.ts'],
  ['gpu/choose.ts', '../experiments/dish/settings.ts'],
  ['ui/tabs.ts', '../app/lab.ts'],
  ['physics/dish/model.ts', '../../core/text.ts'],
  ['physics/dish/model.ts', 'lit'],
])('%s may not import %s', (file, imported) => {
  expect(objections(file, imported)).toEqual([expect.stringContaining('must not import')]);
});
