/** Record goes on with a table whose words have since been changed. */
import { afterEach, expect, test } from 'vitest';
import { kindsOf } from '../../src/classroom/analysis/kinds.ts';
import { withMeasurements } from '../../src/classroom/measure/record.ts';
import { text } from '../../src/classroom/measure/strings.ts';
import { blankTable } from '../../src/core/table.ts';
import { setLanguage } from '../../src/core/text.ts';
import { specs as cellSpecs } from '../../src/experiments/cell/settings.ts';
import { objectsSpec } from '../../src/experiments/tank/editor/spec.ts';
import { specs as tunnelSpecs } from '../../src/experiments/tunnel/settings.ts';
import { text as apparatusText } from '../../src/kits/apparatus/strings.ts';
import { measuredWith } from '../../src/kits/measure/conditions.ts';

afterEach(() => setLanguage('en'));

/** Records one row, with these parts of a measurement and of the sensors. */
function recorded(table, { setUp, ...parts }) {
  const context = {
    lab: { current: { experiment: { specs: { ...cellSpecs, ...tunnelSpecs } } } },
    sensors: { setUp },
  };
  const measurement = { measured: { distance: [1, 'mm'] }, settings: {}, ...parts };
  return withMeasurements(table, context, [measurement]);
}

const tankWith = (code) => ({
  setUp: () => ({ objects: ['Objects', objectsSpec.named.describe(code)] }),
});

test.each([
  ['計時', 'tool', { details: measuredWith(() => text().tools.stopwatch) }],
  ['Sliding', 'edge', { settings: { edge: 'sliding' } }],
  ['Cambered wing', 'shape', { settings: { shape: 'cambered' } }],
  ['Even stream', 'section', { settings: { section: tunnelSpecs.section.default } }],
  ['せまい水路', 'section', { settings: { section: 'channel' } }],
  [
    '棒 2 本、3 kg #A',
    'mobile',
    { details: { mobile: ['Mobile', () => apparatusText().rows.mobileName('2', '3', 'A')] } },
  ],
  ['Dipper × 2', 'objects', tankWith('dipper~0~9~0_dipper~0~-9~0')],
  [
    'Bar, Pulse × 2, Moving dipper, Slab',
    'objects',
    tankWith('bar~0~0~0_pulse~0~0_pulse~9~9_mover~0~0~0~70_plate~2~0~0~9~0~9~9~0~9'),
  ],
])('a table that holds “%s” goes on as one series, in either language', (former, id, parts) => {
  let table = recorded(blankTable({ experiment: 'cell' }), parts);
  Object.values(table.rows)[0][id] = former;
  for (const code of ['en', 'ja']) {
    setLanguage(code);
    table = recorded(table, parts);
  }
  const kinds = kindsOf(table, Object.values(table.rows));
  expect(kinds.map(([, rows]) => rows.length)).toEqual([3]);
});

test('the cursors go on in the column of an axis whose title has changed', () => {
  const table = ['from rest, m', 'displacement, m', 'energy, J'].reduce(
    (old, unit) => recorded(old, { measured: { up: [1, unit] } }),
    blankTable({ experiment: 'spring' }),
  );
  expect(Object.keys(table.columns)).toEqual(['up from rest, m', 'up energy, J']);
});
