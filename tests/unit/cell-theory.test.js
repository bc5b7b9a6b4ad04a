import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { assumptionsOf, withAssumption } from '../../src/classroom/analysis/assumptions.ts';
import { axesOf, seriesOf } from '../../src/classroom/analysis/series.ts';
import { theoryCurves, tracedCurves } from '../../src/classroom/analysis/theory-curves.ts';
import { repair } from '../../src/classroom/backup/repair.ts';
import { csvFile } from '../../src/classroom/csv/write.ts';
import { withMeasurements } from '../../src/classroom/measure/record.ts';
import { plainTable } from '../../src/classroom/notebook/cells.ts';
import { theoryOf } from '../../src/classroom/notebook/definitions.ts';
import { withGraph } from '../../src/classroom/notebook/edits.ts';
import { patchBetween, patched } from '../../src/classroom/notebook/patch.ts';
import { blankTable, readTable } from '../../src/core/table.ts';
import { LANGUAGES, setLanguage } from '../../src/core/text.ts';
import { specs } from '../../src/experiments/cell/settings.ts';
import { firstModeOf } from '../../src/physics/cell/first-mode.ts';
import { onsetCurve } from '../../src/physics/cell/onset-curve.ts';
import { LIQUIDS } from '../../src/physics/liquid/liquids.ts';
import { cellWith, DEFAULTS } from '../physics/cell-run.js';
import { tablesIn } from './importing.js';

vi.mock('../../src/runtime/job-worker.ts', () => ({
  JobWorker: class {
    run = async (job) => job({ onsetCurve });
    dispose() {}
  },
}));

afterEach(() => setLanguage('en'));

const MEASURED = 'f (Hz),Onset (g)\n40,0.2\n50,0.3\n';
const openCell = (changes) => ({ manifest: { id: 'cell' }, settings: { ...DEFAULTS, ...changes } });
const imported = async (content, open) =>
  (await tablesIn(new File([content], 'ours.csv'), undefined, open))[0];
const over = (table, curvesOf = tracedCurves) =>
  curvesOf(table, axesOf(table), seriesOf(table, axesOf(table), new Map()));
const asked = (table) => assumptionsOf(table).map(({ name }) => name);
/** What `minamo.readings().dishThreshold` gives. */
const threshold = (changes) => firstModeOf(cellWith(changes)).threshold;

function at({ xs, ys }, x) {
  const i = xs.findIndex((each) => each > x);
  return ys[i - 1] + ((ys[i] - ys[i - 1]) * (x - xs[i - 1])) / (xs[i] - xs[i - 1]);
}

async function expectCurveOf(table, setUp, frequencies = [41, 44.4, 47.7]) {
  const { curves, problems } = await over(table);
  expect([curves.length, problems]).toEqual([1, []]);
  for (const frequency of frequencies)
    expect(at(curves[0], frequency) / threshold({ ...setUp, frequency })).toBeCloseTo(1, 1.5);
}

describe('the cell’s onset curve', () => {
  const { rows } = JSON.parse(readFileSync('tests/fixtures/cell-heights.json'));

  test('passes through the reference thresholds', async () => {
    for (const { liquid, width, depth, frequency, threshold: expected } of rows) {
      const content = `f (Hz),Onset (g)\n${0.95 * frequency},1\n${1.05 * frequency},1`;
      const { curves } = await over(await imported(content, openCell({ liquid, width, depth })));
      expect(at(curves[0], frequency) / expected).toBeCloseTo(1, 1.2);
    }
  });

  test.for(['sliding', 'pinned'])(
    'follows every tongue of water with a %s edge',
    { tags: ['slow'] },
    async (edge) => {
      const table = await imported('f (Hz),Onset (g)\n20,1\n150,1', openCell({ edge }));
      const [curve] = (await over(table)).curves;
      const dish = cellWith({ edge, frequency: 150 * 1.15 });
      let worst = 0;
      for (let frequency = 20; frequency < 150; frequency *= 1.003) {
        const exact = firstModeOf(cellWith({ edge, frequency }, dish)).threshold;
        worst = Math.max(worst, Math.abs(at(curve, frequency) / exact - 1));
      }
      expect(worst).toBeLessThan(0.02);
    },
  );

  test('stops at the limit of wavelengths, and says why', async () => {
    const wide = openCell({ width: 100 });
    const { curves, problems } = await over(await imported('f (Hz),Onset (g)\n45,1\n60,2', wide));
    const frequency = curves[0].xs.at(-1);
    expect(cellWith({ width: 100, frequency }).tones[0].wavelengths).toBeCloseTo(11, 3);
    expect(problems).toEqual([expect.stringMatching(/stops at \d+\.\d Hz.*11 wavelengths/)]);
    expect(await over(await imported('f (Hz),Onset (g)\n100,1\n200,2', wide))).toEqual({
      curves: [],
      problems: [expect.stringMatching(/not drawn.*11 wavelengths/)],
    });
  });

  test('runs along the depth too, and gives the petals', async () => {
    const content = 'Depth (cm),Onset (g),f (Hz)\n0.4,1,30\n0.5,1,30';
    const table = withGraph(await imported(content, openCell()), { x: 'c0', y: 'c1' });
    const [curve] = (await over(table)).curves;
    expect(at(curve, 0.45) / threshold({ depth: 4.5, frequency: 30 })).toBeCloseTo(1, 1.5);
    const petals = await imported('f (Hz),Petals\n110,8\n113,10', openCell());
    expect(at((await over(petals)).curves[0], 111.7)).toBe(10);
  });

  test.each([
    ['f (Hz),Onset (g),Width (m)\n40,1,25\n50,1,25', /“Width \(m\)” is outside/],
    ['f (Hz),Onset (g),Width\n40,1,25\n50,1,25', /“Width” has no unit/],
    ['f (Hz),Onset (g)\n-5,1\n1e90,2', /outside/],
  ])('is not drawn for %j', async (content, cause) => {
    const { curves, problems } = await over(await imported(content, openCell()));
    expect([curves, problems]).toEqual([[], [expect.stringMatching(cause)]]);
  });
});

describe('its set-up', () => {
  const SET_UP = { liquid: 'ethanol', width: 18, depth: 3, surface: 'film', edge: 'pinned' };

  test('comes from the open cell, custom liquid included, and can be changed', async () => {
    const custom = { ...SET_UP, liquid: 'custom', density: 1100, tension: 50, viscosity: 3 };
    const table = await imported(MEASURED, openCell(custom));
    await expectCurveOf(table, custom);
    expect(asked(table).join()).toBe('liquid,density,tension,viscosity,surface,edge,width,depth');
    const wider = withGraph(table, withAssumption(table, 'width', 22));
    await expectCurveOf(wider, { ...custom, width: 22 });
  });

  test('comes from the file’s columns before the open cell', async () => {
    const same = '1.8,3,Ethanol,film,brim-full';
    const content = `f (Hz),Onset (g),Diameter (cm),Depth (mm),Liquid,Surface,Edge\n40,1,${same}\n50,1,${same}`;
    for (const open of [undefined, openCell()]) {
      const table = await imported(content, open);
      await expectCurveOf(table, SET_UP);
      expect(asked(table)).toEqual([]);
    }
  });

  test.each([
    ['Edge', 'Sliding', 'sliding'],
    ['液面のふち', 'すりきり', 'pinned'],
  ])('is read from “%s” and “%s”, which earlier releases wrote', async (heading, word, edge) => {
    const content = `f (Hz),Onset (g),${heading}\n40,1,${word}\n50,1,${word}`;
    const other = edge === 'pinned' ? 'sliding' : 'pinned';
    const table = await imported(content, openCell({ ...SET_UP, edge: other }));
    await expectCurveOf(table, { ...SET_UP, edge });
  });

  test('is asked for where a column’s word is not known', async () => {
    const table = await imported('f (Hz),Onset (g),Edge\n40,1,waxed\n50,1,waxed');
    expect((await over(table)).problems).toEqual([expect.stringMatching(/“waxed” under “Edge”/)]);
    expect(asked(table)).toContain('edge');
  });

  test.each(LANGUAGES)('is read from rows recorded in %s, and from their CSV', async (code) => {
    setLanguage(code);
    const context = { lab: { current: { experiment: { specs } } }, sensors: {} };
    for (const setUp of [SET_UP, { ...SET_UP, surface: 'clean', edge: 'sliding' }]) {
      const measurements = [40, 50].map((frequency) => ({
        measured: { onset: [1, 'g'] },
        settings: { frequency, ...setUp, ...LIQUIDS.ethanol },
      }));
      const table = withMeasurements(blankTable({ experiment: 'cell' }), context, measurements);
      await expectCurveOf(table, setUp);
      await expectCurveOf((await tablesIn(csvFile(plainTable(table), false)))[0], setUp);
    }
  });

  test('outlasts storage, a patch and a backup, and a damaged one costs nothing else', async () => {
    const table = await imported(MEASURED, openCell(SET_UP));
    const stored = JSON.stringify(table);
    expect(readTable(JSON.parse(stored))).toEqual(table);
    expect(repair('id', JSON.parse(stored))).toEqual({ table, faults: [] });
    const plain = { ...table, graph: blankTable().graph };
    expect(patched(plain, patchBetween(plain, table))).toEqual(table);
    const damaged = repair('id', withGraph(JSON.parse(stored), { setUp: { width: null } }));
    expect(damaged.table).toEqual(withGraph(table, { setUp: undefined }));
    const later = withGraph(table, { liquid: 'tar', setUp: { edge: 'waxed', width: 'wide' } });
    await expectCurveOf(later, { width: 25, depth: 3 });
  });
});

test('other files keep the theory with no walls, and any can be switched', async () => {
  const table = await imported('f (Hz),Onset (g),Width (mm),Surface\n40,1,30,Clean\n50,1,30,Clean');
  expect(table.graph).toEqual({ ...blankTable().graph, theory: true });
  expect(over(table, theoryCurves).curves.map(({ kind }) => kind)).toEqual(['clean', 'film']);
  const switched = withGraph(table, { theoryFrom: 'cell' });
  await expectCurveOf(switched, { width: 30, depth: 10 });
  for (const theoryFrom of ['dish', 'unknown'])
    expect(theoryOf(withGraph(switched, { theoryFrom }))).toBe(theoryOf(table));
});
