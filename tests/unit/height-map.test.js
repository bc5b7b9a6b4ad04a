import { expect, test } from 'vitest';
import { TrochoidApparatus } from '../../src/experiments/trochoid/apparatus.ts';
import { specs } from '../../src/experiments/trochoid/settings.ts';
import { numbersIn, startApparatus } from './apparatus.js';

const start = (settings) => startApparatus(TrochoidApparatus, specs, settings);

test('the sea’s map has the buoy at its centre, and the spread that the gauges find', () => {
  const { apparatus, readings } = start({ scene: 'sea', wavelength: 50 }).advance(60);
  const { values } = apparatus.field();
  expect(values[values.length >> 1]).toBeCloseTo(readings.floatHeight, 5);
  const rms = Math.sqrt(values.reduce((sum, value) => sum + value ** 2, 0) / values.length);
  expect(rms / readings.deviation).toBeCloseTo(1, 1);
});

test.each([3, 20, 170])(
  'a wave of %d m has the length, height and speed in its words',
  (wavelength) => {
    const run = start({ wavelength, sharpness: 0.6 });
    const [length, height, speed] = numbersIn(run.summary);
    const { values, width, spacing } = run.apparatus.field();
    const row = [...values.subarray(0, width)];
    const crests = row.flatMap((value, i) => (value > row[i - 1] && value > row[i + 1] ? i : []));
    expect((crests[1] - crests[0]) * spacing).toBeCloseTo(length, 6);
    expect((Math.max(...row) - Math.min(...row)) / height).toBeCloseTo(1, 2);
    const later = run.advance((8 * spacing) / speed).apparatus.field().values;
    const wave = [...later.subarray(crests[0], crests[1])];
    expect(wave.indexOf(Math.max(...wave))).toBe(8);
  },
);

test('the CSV holds the map, with the place of every height', async () => {
  const { apparatus } = start({ scene: 'crossing' }).advance(1);
  const { values, width, height, spacing } = apparatus.field();
  const lines = (await (await apparatus.files[0].make()).text()).trim().split('\r\n');
  const [[, ...xs], ...rows] = lines.map((line) => line.split(',').map(Number));
  expect([xs.length, rows.length]).toEqual([width, height]);
  const misses = rows.flatMap(([y, ...heights]) =>
    heights.filter((value, i) => {
      const at = (y / spacing + (height - 1) / 2) * width + xs[i] / spacing + (width - 1) / 2;
      return !(Math.abs(value - values[at]) < 1e-4);
    }),
  );
  expect(misses).toEqual([]);
});

test('the words name the tallest of a sea’s waves, and no wave on flat water', () => {
  // Of two waves, 1.13 and 0.883 times the chief length, the spectrum favours the shorter.
  expect(numbersIn(start({ scene: 'crossing' }).summary)).toEqual([2, 17.7]);
  expect(start({ sharpness: 0 }).summary).toMatch(/no waves/);
});
