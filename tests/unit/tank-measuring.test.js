import { expect, test } from 'vitest';
import { kindsOf } from '../../src/classroom/analysis/kinds.ts';
import { withMeasurements } from '../../src/classroom/measure/record.ts';
import { blankTable } from '../../src/core/table.ts';
import { objectsSpec } from '../../src/experiments/tank/editor/spec.ts';
import { waitOf } from '../../src/experiments/tank/measuring/instrument.ts';
import { setUpOf } from '../../src/experiments/tank/measuring/set-up.ts';
import { TheoryPainter } from '../../src/experiments/tank/measuring/theory-painter.ts';
import { traceRays } from '../../src/physics/tank/rays.ts';
import { tank } from '../physics/tank-run.js';

const small = (objects) => tank({ width: 150, quality: 'low', objects });

function withRowFor(table, objects) {
  const model = small(objects);
  const context = {
    lab: { current: { experiment: { specs: { objects: objectsSpec } }, settings: { objects } } },
    sensors: { conditions: () => ({ objects }), setUp: () => setUpOf(model) },
  };
  return withMeasurements(table, context, [{ measured: { distance: [1, 'mm'] } }]);
}

test('a row names the objects and gives their sizes, and each tank has its own series', () => {
  const [pair, slits] = ['dipper~-50~20~0_dipper~-20~-20~0', 'bar~-65~0~0_slits~-45~0~2~6~36'];
  const table = [pair, slits, pair, pair.replace(/0$/, '180')].reduce(
    withRowFor,
    blankTable({ experiment: 'tank' }),
  );
  const rows = Object.values(table.rows);
  expect(rows[0]).toMatchObject({ objects: 'Point source × 2', dipperSeparation: 50 });
  expect(rows[1]).toMatchObject({ slitCount: 2, slitWidth: 6, slitSeparation: 36 });
  expect(kindsOf(table, rows).map(([, members]) => members.length)).toEqual([2, 1, 1]);
});

test.each([
  ['dipper~0~0~0', 0, 'unsettled'],
  ['pulse~0~0_dipper~20~0~0', 0, 'unsettled'],
  ['pulse~0~0', 0, undefined],
  ['mover~0~0~0~70', 0, undefined],
  ['mover~0~0~0~70', 1, 'stale'],
])('%s, last changed at %i s, is %s before it has filled the tank', (objects, changedAt, state) => {
  const simulation = { model: small(objects) };
  expect(waitOf({ simulation, changedAt, isSettled: false })?.state).toBe(state);
});

test.each(['lens~2~-60~0~0~220~150', 'lens~2~-60~0~0~220~-150', 'mirror~100~0~180~170~65'])(
  'the angles at %s are written in pairs, on a stage of any size',
  (object) => {
    const setup = { frequency: 8, depth: 20, width: 360, quality: 'low' };
    const rays = traceRays(tank({ ...setup, objects: `bar~-162~0~0_${object}` }));
    const projection = { halfSpan: 180, toStage: (x, y) => [x / 180, y / 180] };
    for (let size = 180; size < 800; size += 20) {
      const written = [];
      const methods = {
        measureText: (words) => ({ width: 8 * words.length }),
        fillText: (words) => written.push(words),
      };
      const context = new Proxy(methods, { get: (own, name) => own[name] ?? (() => {}) });
      new TheoryPainter(context, projection, size).rays(rays);
      expect([2, 4, 6]).toContain(written.length);
    }
  },
);
