import { describe, expect, test } from 'vitest';
import { axesOf, seriesOf } from '../../src/classroom/analysis/series.ts';
import { ALL_AS_ONE } from '../../src/classroom/analysis/kinds.ts';
import { lastChange, measuredWith } from '../../src/kits/measure/conditions.ts';
import { readinessOf } from '../../src/classroom/measure/readiness.ts';
import { withMeasurements } from '../../src/classroom/measure/record.ts';
import { text } from '../../src/classroom/measure/strings.ts';
import { Stopwatch } from '../../src/classroom/measure/tools/stopwatch.ts';
import { plainTable, rowIdsOf } from '../../src/classroom/notebook/cells.ts';
import { corrections } from '../../src/classroom/notebook/derived.ts';
import { withColumnChanged, withGraph } from '../../src/classroom/notebook/edits.ts';
import { blankTable, readTable } from '../../src/core/table.ts';
import { fingerprint } from '../../src/core/fingerprint.ts';
import { stale, unsettled } from '../../src/core/sensors.ts';
import { inLanguage, language } from '../../src/core/text.ts';

const specs = {
  angle: { kind: 'number', label: () => 'Angle', unit: '°' },
  shape: {
    kind: 'code',
    label: () => 'Shape',
    named: { ids: ['cylinder'], describe: () => 'Drawn' },
  },
  speed: { kind: 'number', label: () => 'Speed', unit: '', place: 'view' },
};

function contextWith(sensors = {}) {
  const settings = { angle: 4, shape: 'plate', speed: 1 };
  const current = { experiment: { specs }, settings };
  return { lab: { current, shownSettings: settings }, sensors, time: 0, refresh() {} };
}

const changing = (times) => ({
  changedAt: (names) => Math.max(0, ...names.map((name) => times[name] ?? 0)),
});

const tableOf = (measurements, context = contextWith()) =>
  withMeasurements(blankTable({ experiment: 'tunnel' }), context, measurements);

describe('readiness', () => {
  const [old, early] = [stale('old'), unsettled('early')];

  test('the first reading decides, or the one that a lesson wants', () => {
    const measurement = { measured: { gain: [3.2, '', early], energy: [1, 'J'] } };
    expect(readinessOf(measurement)).toMatchObject({ wait: early, primary: { value: 3.2 } });
    expect(readinessOf(measurement, 'energy').wait).toBeUndefined();
    expect(readinessOf({ ...measurement, wait: old }, 'energy').wait).toBe(old);
  });

  test('only a ready reading reaches a row', () => {
    const unready = [
      { measured: { gain: [3.2, '', early] } },
      { measured: { gain: [undefined, ''], time: [1, 's'] } },
      { measured: { gain: [NaN, ''], time: [1, 's'] } },
      { measured: { gain: [5, ''] }, wait: old },
    ];
    expect(plainTable(tableOf(unready))).toMatchObject({ columns: [], rows: [] });
    const partly = { measured: { gain: [5, ''], period: [2, 's', early] } };
    expect(plainTable(tableOf([partly])).columns).toEqual([
      'Angle (°)',
      'Shape',
      'Amplitude ratio',
    ]);
  });

  test('a change of the view is no change of the settings', () => {
    const context = contextWith(changing({ angle: 2, speed: 5 }));
    expect(lastChange(context)).toBe(2);
  });

  test.each([
    ['nothing changed', {}, undefined, undefined],
    ['a setting changed, and changed back', { angle: 3 }, undefined, 'stale'],
    ['the stage was stale at the start', {}, old, 'stale'],
  ])('a stopwatch run during which %s', (_, changedAt, waitAtStart, state) => {
    const context = contextWith({
      ...changing(changedAt),
      wait: () => (context.time < 2 ? waitAtStart : undefined),
    });
    const watch = new Stopwatch(context);
    context.time = 1;
    watch.start();
    context.time = 6;
    watch.stop(1);
    expect(readinessOf(watch.measurements()[0])).toMatchObject({ primary: { value: 1 } });
    expect(readinessOf(watch.measurements()[0]).wait?.state).toBe(state);
  });
});

describe('rows of different things', () => {
  const labelsOf = (table, others = new Map()) =>
    seriesOf(table, axesOf(table), others).map(({ label, xs }) => [label, xs.length]);
  const wing = (shape) =>
    [0, 4].map((angle) => ({ measured: { lift: [angle / 10, ''] }, settings: { angle, shape } }));

  test('one thing is one series, in whichever language each row was recorded', () => {
    const context = contextWith({
      conditions: () => ({ angle: language === 'ja' ? '手動' : 'By hand' }),
    });
    const measurement = {
      measured: { lift: [1, ''], drag: [2, ''] },
      details: measuredWith(() => text().tools.calipers),
    };
    const first = inLanguage('ja', () => tableOf([measurement], context));
    const table = withMeasurements(first, context, [
      measurement,
      { ...measurement, details: measuredWith(() => 'Spectrum') },
    ]);
    expect(plainTable(table).rows.map((row) => row.slice(0, 2))).toEqual([
      ['ノギス', '手動'],
      ['ノギス', '手動'],
      ['Spectrum', '手動'],
    ]);
    expect(labelsOf(table).map(([, count]) => count)).toEqual([2, 1]);
  });

  test('two drawings of one name are two series, however many there are', () => {
    const codes = Array.from({ length: 12 }, (_, i) => `-i0i0j0j0k0k${i.toString(36)}`);
    const table = tableOf(codes.flatMap(wing));
    expect(labelsOf(table)).toEqual(codes.map((code) => [`Shape: Drawn #${fingerprint(code)}`, 2]));
    expect(labelsOf(withGraph(table, { by: ALL_AS_ONE }))).toEqual([['', 24]]);
    expect(readTable(structuredClone(table))).toEqual(table);
  });

  test('a fingerprint never changes, since notebooks store it', () => {
    expect(fingerprint('0-1-1_1-1-1')).toMatchInlineSnapshot(`"XI4KX"`);
  });

  test('details split rows, also within a chosen column and in a table laid over', () => {
    const byHand = wing('plate').map((each) => ({
      ...each,
      details: { hand: ['Hand', () => 'Yes'] },
    }));
    const table = tableOf([...wing('plate'), ...byHand]);
    expect(labelsOf(table)).toEqual([
      ['Hand: –', 2],
      ['Hand: Yes', 2],
    ]);
    expect(labelsOf(withGraph(table, { by: 'angle' }))).toHaveLength(4);
    const under = withGraph(tableOf(wing('plate')), { overlay: ['other'] });
    expect(labelsOf(under, new Map([['other', table]]))).toHaveLength(3);
  });
});

describe('correcting a cell', () => {
  const corrected = (table, column, value, row = rowIdsOf(table)[0]) =>
    Object.fromEntries(corrections(table, row, column, value));
  const calipers = { measured: { wavelength: [12, 'mm'], span: [48, 'mm'], gaps: [4, ''] } };

  test('corrects the wavelength, in its column’s unit, and empties it while it is unknown', () => {
    const table = tableOf([calipers]);
    expect(corrected(table, 'gaps ', 3)).toEqual({ 'gaps ': 3, 'wavelength mm': 16 });
    expect(corrected(table, 'span mm', 50)['wavelength mm']).toBe(12.5);
    for (const typed of [undefined, 0, 'four'])
      expect(corrected(table, 'gaps ', typed)).toHaveProperty(['wavelength mm'], undefined);
    const inCm = withColumnChanged(table, 'wavelength mm', { heading: 'λ (cm)' });
    expect(corrected(inCm, 'gaps ', 3)['wavelength mm']).toBe(1.6);
  });

  test('leaves alone a value that was not worked out from it', () => {
    const table = tableOf([calipers, { measured: { wavelength: [11.9, 'mm'] } }]);
    expect(corrected(table, 'gaps ', 3, rowIdsOf(table)[1])).toEqual({ 'gaps ': 3 });
    expect(corrected(table, 'wavelength mm', 9)).toEqual({ 'wavelength mm': 9 });
    expect(corrected({ ...table, experiment: '' }, 'gaps ', 3)).toEqual({ 'gaps ': 3 });
  });

  test('corrects the stopwatch’s period and rate', () => {
    const measured = {
      period: [2, 's'],
      cycleRate: [0.5, 'Hz'],
      elapsed: [10, 's'],
      cycles: [5, ''],
    };
    expect(corrected(tableOf([{ measured }]), 'cycles ', 4)).toEqual({
      'cycles ': 4,
      'period s': 2.5,
      'cycleRate Hz': 0.4,
    });
  });

  test('corrects a tile’s corner and count from its symmetry', () => {
    const columns = Object.fromEntries(
      ['fold', 'corner', 'tiles'].map((id, order) => [id, { heading: id, order }]),
    );
    const rows = { only: { fold: 4, corner: 90, tiles: 4 } };
    const table = blankTable({ experiment: 'lesson', columns, rows });
    expect(corrected(table, 'fold', 8)).toEqual({ fold: 8, corner: 135, tiles: 2.67 });
  });
});
