import { describe, expect, test } from 'vitest';
import { withError } from '../../src/classroom/analysis/estimate.ts';
import { fitTo } from '../../src/classroom/analysis/fit.ts';
import { frame } from '../../src/classroom/analysis/frame.ts';
import { axesOf, canOverlay, seriesOf } from '../../src/classroom/analysis/series.ts';
import { theoryOf } from '../../src/classroom/analysis/theories.ts';
import { hasTheory, theoryCurves } from '../../src/classroom/analysis/theory-curves.ts';
import { withColumn, withGraph } from '../../src/classroom/notebook/edits.ts';
import { importFile } from '../../src/classroom/notebook/import.ts';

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

test('an axis has room round any values', () => {
  for (const values of [[0], [5, 5], [1, 1 + 1e-13], [-3, 4e9], [1e-300, 1e-299], [11, 12]]) {
    for (const log of values[0] > 0 ? [false, true] : [false]) {
      const { range, unit } = frame(values, log, '');
      expect(range[0] * unit).toBeLessThanOrEqual(values[0]);
      expect(range[1] * unit).toBeGreaterThan(values.at(-1));
      expect((range[1] - range[0]) / Math.abs(range[1])).toBeGreaterThan(1e-4);
    }
  }
});

describe('imported measurements', () => {
  async function imported(content) {
    let table;
    await importFile(
      { add: (tables) => ([table] = tables.values()) },
      new File([content], 'ours.csv'),
    );
    return table;
  }
  const curvesOf = (table) =>
    theoryCurves(table, axesOf(table), seriesOf(table, axesOf(table), new Map()));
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
    expect(canOverlay(table, axesOf(table), await imported('Age,Height\n1,2\n'))).toBe(false);
  });
});

test('the other theories give the known answers', () => {
  const predict = (experiment, given) => theoryOf(experiment).curves.only(given);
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
