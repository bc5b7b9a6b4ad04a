import { readdirSync, readFileSync } from 'node:fs';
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
  ['kits/liquid/simulation.ts', '../../experiments/dish/settings.ts'],
  ['classroom/classroom.ts', '../experiments/dish/settings.ts'],
  ['app/lab.ts', '../experiments/dish/manifest.ts'],
  ['solvers/surface/webgpu.ts', '../../render/liquid/view.ts'],
  ['ui/tabs.ts', '../app/lab.ts'],
  ['physics/surface/grid.ts', '../../core/text.ts'],
  ['physics/surface/grid.ts', 'lit'],
])('%s may not import %s', (file, imported) => {
  expect(objections(file, imported)).toEqual([expect.stringContaining('must not import')]);
});

/** The lines of code in a folder of src/ that match `pattern`. Comments are left out. */
function linesMatching(folder, pattern) {
  return readdirSync(`src/${folder}`, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) =>
      readFileSync(`src/${folder}/${file}`, 'utf8')
        .split('\n')
        .filter((line) => !/^\s*(\/\/|\/?\*)/.test(line) && pattern.test(line))
        .map((line) => `${file}: ${line.trim()}`),
    );
}

const ids = readdirSync('src/experiments').join('|');
/** An id as a whole string, in a link, or in a path. A glob over all the experiments names none. */
const NAMES_EXPERIMENT = new RegExp(`['"\`](${ids})['"\`]|(#|experiments)/(${ids})\\b`);

test.each(['core', 'classroom', 'kits'])('%s names no experiment', (folder) => {
  expect(linesMatching(folder, NAMES_EXPERIMENT)).toEqual([]);
});

test('the app names only its home experiment', () => {
  expect(linesMatching('app', NAMES_EXPERIMENT)).toEqual([expect.stringContaining('const home')]);
});

test.each(['core', 'classroom', 'app'])(
  '%s imports only physics that experiments share',
  (folder) => {
    expect(linesMatching(folder, /\/physics\/(?!numerics|liquid)/)).toEqual([]);
  },
);
