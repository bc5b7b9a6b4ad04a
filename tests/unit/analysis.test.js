import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withError } from '../../src/classroom/analysis/estimate.ts';
import { fitTo } from '../../src/physics/numerics/curve-fit.ts';
import { fitAxis, onAxis } from '../../src/classroom/analysis/axis.ts';
import { axesOf, canOverlay, seriesOf } from '../../src/classroom/analysis/series.ts';
import { theoryOf } from '../../src/classroom/notebook/definitions.ts';
import {
  hasTheory,
  missingUnits,
  theoryCurves,
} from '../../src/classroom/analysis/theory-curves.ts';
import { withColumn, withGraph } from '../../src/classroom/notebook/edits.ts';
import { splitHeading } from '../../src/classroom/notebook/units.ts';
import { tablesIn } from './importing.js';

const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));

describe('a fit', () => {
  /** The first of Anscombe's quartet (1973). */
  const xs = [10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5];
  const ys = [8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68];

  test('of a line has the known standard errors and residuals', () => {
    const fit = fitTo({ xs, ys }, 'line');
    expect(fit).toMatchObject({
      slope: near([0.5001, 0.1179], 4),
      intercept: near([3.0001, 1.1247], 4),
    });
    expect(fit.residuals.reduce((sum, miss) => sum + miss ** 2, 0)).toBeCloseTo(13.763, 3);
    // The error of the root is that of an intercept taken there, over the slope.
    const shifted = fitTo({ xs: xs.map((x) => x - fit.root[0]), ys }, 'line');
    expect(shifted.intercept).toEqual(near([0, fit.root[1] * fit.slope[0]], 9));
  });

  test('of a power law is that line, through the logarithms', () => {
    const fit = fitTo({ xs: xs.map(Math.exp), ys: ys.map(Math.exp) }, 'power');
    expect(fit).toMatchObject({
      exponent: near([0.5001, 0.1179], 4),
      factor: near([20.09, 22.59], 2),
    });
  });

  test('says why there is none', () => {
    expect(fitTo({ xs: [1, 2], ys: [1, 2] }, 'line')).toBe('tooFew');
    expect(fitTo({ xs: [1, 1, 1], ys: [1, 2, 3] }, 'line')).toBe('upright');
    expect(fitTo({ xs: [1, 2, 3], ys: [1, 0, 3] }, 'power')).toBe('notPositive');
  });
});

test.each([
  [[72.413, 1.27], '72.4 ± 1.3'],
  [[-0.5908, 0.0996], '−0.59 ± 0.10'],
  [[1234.5, 230], '1230 ± 230'],
  [[7.241e-5, 9e-7], '(7.241 ± 0.090) × 10⁻⁵'],
  [[2, 0], '2.00000 ± 0.00000'],
  [[0, 0], '0'],
  [[Infinity, NaN], '–'],
])('%j is written %s', (estimate, words) => {
  expect(withError(estimate).replaceAll('\u00a0', ' ')).toBe(words);
});

test.each([[0], [5, 5], [0.3, 0.1 + 0.2]])(
  'an axis has room round the one value %d',
  (...values) => {
    for (const log of values[0] > 0 ? [false, true] : [false]) {
      const axis = fitAxis(values, log, '');
      expect(axis.range[0]).toBeLessThan(onAxis(values[0], axis) - 0.01);
      expect(axis.range[1]).toBeGreaterThan(onAxis(values[0], axis) + 0.01);
    }
  },
);

test('values fill their axis, however narrow their range, and its ticks stay short', () => {
  const power = (min, max) =>
    fc.integer({ min: 10 * min, max: 10 * max }).map((tenths) => 10 ** (tenths / 10));
  fc.assert(
    fc.property(
      power(-90, 90),
      power(-14, 3),
      fc.constantFrom('log', 1, -1),
      (least, share, way) => {
        const values = [least, least * (1 + share)].map((value) => (way === -1 ? -value : value));
        const axis = fitAxis(values, way === 'log', '');
        const scale = axis.log ? Math.log : Number;
        const [low, high] = axis.range.map((end) => scale(end));
        const places = values.map((value) => (scale(onAxis(value, axis)) - low) / (high - low));
        expect(Math.min(...places)).toBeGreaterThanOrEqual(0);
        expect(Math.max(...places)).toBeLessThanOrEqual(1);
        expect(Math.abs(places[1] - places[0])).toBeGreaterThan(0.4);
        expect((axis.range[1] - axis.range[0]) / Math.abs(axis.range[1])).toBeGreaterThan(1e-3);
        expect(axis.ticks?.length ?? 2).toBeGreaterThan(1);
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ['Wavelength [in cm]', 'Wavelength', 'in cm'],
  ['Frequency (Hz) Run #1', 'Frequency Run #1', 'Hz'],
  ['water_depth_m', 'water_depth', 'm'],
  ['a_m_s2', 'a', 'm_s2'],
  ['v / m s⁻¹', 'v', 'm s⁻¹'],
  ['ω²/(k tanh kh) (m/s²)', 'ω²/(k tanh kh)', 'm/s²'],
  ['Count (crests)', 'Count', 'crests'],
  ['Cycles a second', 'Cycles a second', ''],
  ['Trial A', 'Trial A', ''],
  ['Light in', 'Light in', ''],
  ['ln {λ ÷ cm}', 'ln {λ ÷ cm}', ''],
])('the heading %s is %s, in %j', (heading, name, unit) => {
  expect(splitHeading(heading)).toEqual({ name, unit });
});

describe('imported measurements', () => {
  const imported = async (content) => (await tablesIn(new File([content], 'ours.csv')))[0];
  const sample = (name) => imported(readFileSync(`tests/fixtures/import/${name}`));
  const theoryOver = (table) =>
    theoryCurves(table, axesOf(table), seriesOf(table, axesOf(table), new Map()));
  const curvesOf = (table) => theoryOver(table).curves;
  /** Between the points either side, on logarithmic axes. */
  function at({ xs, ys }, x) {
    const i = xs.findIndex((each) => each > x);
    return (
      ys[i - 1] * (ys[i] / ys[i - 1]) ** (Math.log(x / xs[i - 1]) / Math.log(xs[i] / xs[i - 1]))
    );
  }

  test('get the clean and the film theory, in their own units', async () => {
    const [clean, film] = curvesOf(await imported('Freq [Hz];Threshold [m/s²]\n30;1,1\n60;3,5\n'));
    expect([clean.kind, film.kind]).toEqual(['clean', 'film']);
    expect(at(clean, 40) / 9.81).toBeCloseTo(0.052, 3);
    expect(at(film, 40) / at(clean, 40)).toBeGreaterThan(3);
    const [waves] = curvesOf(await imported('周波数（Hz）,波長（cm）\n30,1.5\n60,0.9\n'));
    expect(at(waves, 40)).toBeCloseTo(1.19, 2);
  });

  test('get it from units that are suffixes, or that a run number follows', async () => {
    expect(at(curvesOf(await sample('unit-suffix.csv'))[0], 40)).toBeCloseTo(11.9, 1);
    expect(at(curvesOf(await sample('run-number.csv'))[0], 40)).toBeCloseTo(1.19, 2);
  });

  test.each([
    'Wavelength in cm',
    'Wavelength in centimetres',
    'wavelength_cm_run1',
    'wavelengthCm',
    'Wavelength cm',
    'λ/cm',
    'λ, cm',
    'Wavelength [cm] trial 2',
    'Wavelength (cm) (mean)',
    'Wavelength (±0.05 cm)',
    'Wavelength (cm) ± 0.05',
    'Wavelength (λ, cm)',
    'wave_length.cm',

    'Run 1: Wavelength (cm)',
    'WAVELENGTH (CM)',
    '波長cm',
    '波長【㎝】',
    '波長（センチメートル）',
  ])('get it in centimetres under %s', async (heading) => {
    const [clean] = curvesOf(await imported(`f / s⁻¹\t${heading}\n30\t1.5\n60\t0.9`));
    expect(at(clean, 40)).toBeCloseTo(1.19, 2);
  });

  test.each([
    ['f (Hz),Wavelength', /“Wavelength” has no unit/],
    ['Frequency,λ (mm)', /“Frequency” has no unit/],
    ['f (Hz),λ (mm),Depth', /“Depth” has no unit/],
    ['f (Hz),Wavelength at 10 mm', /has no unit/],
    ['f (Hz),λ (cm) at depth (mm)', /cannot convert/],
    ['f (Hz),λ (px)', /cannot convert the unit of “λ \(px\)”.*mm, cm, m/],
    ['f (rad/s),λ (mm)', /cannot convert/],
    ['f (Hz),λ / 10⁻² m', /cannot convert/],
    ['f (Hz),Wavelength x10^-2 m', /cannot convert/],
    ['f (Hz),λ (mm) ×10', /cannot convert/],
    ['f (Hz),λ (10^-2 m)', /cannot convert/],
    ['f (Hz),λ (mm),Viscosity (mPa·s)', /cannot convert/],
    ['f (kHz),λ (mm)', /“f \(kHz\)” is outside the range from 2 to 1000 Hz/],
    ['f (Hz),λ (mm),Depth (m)', /“Depth \(m\)” is outside/],
    ['f (Hz),λ (mm),Run,Depth (mm)', /no number under “Depth \(mm\)”/],
  ])('get no curve under %s, and are told why', async (header, cause) => {
    const { curves, problems } = theoryOver(await imported(`${header}\n30,1.5,10.5\n60,0.9,10.5`));
    expect(curves).toEqual([]);
    expect(problems.join(' ')).toMatch(cause);
  });

  test('are offered the units for a heading that has none', async () => {
    const table = await imported('f (px),Wavelength\n30,1.5\n60,0.9');
    expect(missingUnits(table, axesOf(table))).toEqual([['c1', ['mm', 'cm', 'm', 'μm', 'inch']]]);
  });

  test('keep a narrow range under the theory, and on the axis', async () => {
    const [{ xs }] = curvesOf(await imported('f (Hz),λ (mm)\n40,11.9\n40.1,11.88'));
    expect(xs.at(-1) - xs[0]).toBeCloseTo(0.13, 2);
    const table = await sample('narrow-range.csv');
    const [times] = seriesOf(table, axesOf(table), new Map());
    expect(fitAxis(times.xs, false, 'time (s)')).toMatchObject({
      range: near([-10.8, 190.8], 6),
      title: 'time (s) − 1700000000',
    });
  });

  test('take it through computed columns, where it is the line of Kelvin’s waves', async () => {
    let table = await imported('f (Hz),λ (mm)\n20,23.5\n80,7\n');
    table = withColumn(table, 'x', {
      heading: 'x',
      formula: { kind: 'wavenumberSquared', of: ['c1'] },
    });
    table = withColumn(table, 'y', {
      heading: 'y',
      formula: { kind: 'dispersion', of: ['c1', 'c0', 10] },
    });
    const fit = fitTo(curvesOf(withGraph(table, { x: 'x', y: 'y' }))[0], 'line');
    expect(fit.slope[0] / 72.83).toBeCloseTo(1, 2);
    expect(fit.intercept[0]).toBeCloseTo(9.81, 1);
  });

  test('take it through a long chain of computed columns, each of which uses the last one twice', async () => {
    let table = await imported('f (Hz),λ (mm)\n20,23.5\n80,7\n');
    // Working each operand out afresh would take 2⁶⁰ steps.
    for (let i = 2; i < 62; i++) {
      const formula = { kind: 'difference', of: [`c${i - 1}`, `c${i - 1}`] };
      table = withColumn(table, `c${i}`, { heading: `d${i}`, formula });
    }
    const [clean] = curvesOf(withGraph(table, { x: 'c0', y: 'c61' }));
    expect(clean.ys).toEqual(Array(19).fill(0));
  });

  test('get none for what it does not know, and no hang from wild values', async () => {
    const other = await imported('Age,Height\n1,2\n');
    expect(hasTheory(other, axesOf(other))).toBe(false);
    const wild = curvesOf(await imported('f (Hz),λ (mm)\n-5,1\n1e90,2\n1e308,3\n'));
    expect(wild.flatMap(({ xs }) => xs)).toEqual([]);
  });

  test('lie over another table by quantity, in its units, and part into series', async () => {
    const ours = await imported('f (Hz),λ (mm),Who\n20,23,A\n40,12,B\n60,x,A\n');
    const theirs = await imported('Wavelength (cm),Frequency (Hz)\n1.5,30\n');
    const table = withGraph(ours, { overlay: ['theirs', 'gone'], by: 'c2' });
    expect(seriesOf(table, axesOf(table), new Map([['theirs', theirs]]))).toMatchObject([
      { label: 'A', xs: [20], ys: [23], skipped: 1 },
      { label: 'B', xs: [40], ys: [12] },
      { xs: [30], ys: [15] },
    ]);
    for (const header of ['Age,Height', 'f (Hz),λ (px)', 'f (Hz),λ'])
      expect(canOverlay(table, axesOf(table), await imported(`${header}\n1,2`))).toBe(false);
  });
});

test('the other theories give the known answers', () => {
  const predict = (experiment, given) =>
    theoryOf({ experiment, graph: {} }).curves.only.predict(given);
  const swing = { length: 9.81, stroke: 0, pump: 0, drag: 0 };
  expect(predict('swing', { ...swing, swingAngle: 90 }).period / (2 * Math.PI)).toBeCloseTo(
    1.18034,
    5,
  );
  expect(predict('spring', { mass: 2, stiffness: 8, drag: 0 }).period).toBeCloseTo(Math.PI, 9);
  expect(
    predict('spring', { mass: 2, stiffness: 8, drag: 0.5, frequency: 1 / Math.PI }).gain,
  ).toBeCloseTo(4, 9);
  expect(predict('trochoid', { wavelength: 100 }).period).toBeCloseTo(8, 2);
});

test.each([[[235, 239]], [[237]], [[237, 237.01]]])(
  'an axis for %j can begin at zero',
  (values) => {
    expect(fitAxis(values, false, '').range[0]).not.toBe(0);
    expect(fitAxis(values, false, '', 0)).toMatchObject({
      offset: 0,
      range: [0, expect.closeTo(250, -1)],
    });
  },
);
