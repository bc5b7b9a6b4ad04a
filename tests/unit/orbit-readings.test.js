import fc from 'fast-check';
import { expect, test } from 'vitest';
import { axesOf, seriesOf } from '../../src/classroom/analysis/series.ts';
import { theoryCurves } from '../../src/classroom/analysis/theory-curves.ts';
import { withMeasurements } from '../../src/classroom/measure/record.ts';
import { blankTable } from '../../src/core/table.ts';
import { OrbitsApparatus } from '../../src/experiments/orbits/apparatus.ts';
import { specs } from '../../src/experiments/orbits/settings.ts';
import { startApparatus } from './apparatus.js';

const start = (settings) => startApparatus(OrbitsApparatus, specs, { step: 0.002, ...settings });
const tap = ({ apparatus }, x, y) => apparatus.grab(x, y, 0.1).release(0, 0);

test('the planet has no period until it has gone round, and none from earlier laws', () => {
  const run = start().advance(5.9);
  expect(Object.keys(run.readings)).not.toContain('period');
  expect(run.apparatus.measured().period[2].reason).toMatch(/body 1 to complete one orbit/);
  expect(run.advance(0.2).readings).toMatchObject({
    period: expect.closeTo(6, 5),
    semiMajorAxis: expect.closeTo(Math.cbrt(1.001 * (3 / Math.PI) ** 2), 5),
  });
  run.set({ gravity: 1.2 });
  expect(Object.keys(run.readings)).not.toContain('semiMajorAxis');
});

test('the measured orbit is the one that the starting energy gives, for any G', () => {
  const cases = fc.tuple(fc.constantFrom('planet', 'kepler'), fc.integer({ min: 60, max: 180 }));
  for (const [scene, percent] of fc.sample(cases, { seed: 3, numRuns: 8 })) {
    const gravity = percent / 100;
    const run = start({ scene, gravity, clamp: false, step: 0.001 });
    const axis = (-gravity * 0.001) / (2 * run.readings.energy);
    const period = 2 * Math.PI * Math.sqrt(axis ** 3 / (1.001 * gravity));
    const { readings } = run.advance(1.3 * period);
    expect(readings.period / period).toBeCloseTo(1, 3);
    expect(readings.semiMajorAxis / axis).toBeCloseTo(1, 3);
  }
});

test('a tap chooses a body, and disturbs nothing', () => {
  const [run, untouched] = [start().advance(7), start().advance(8)];
  const grip = run.apparatus.grab(0, 0, 0.1);
  run.advance(1);
  grip.release(0, 0);
  expect(run.apparatus.measured().body[0]).toBe(2);
  expect(run.readings).toEqual(untouched.readings);
  expect(run.summary).toMatch(/ellipse/);
});

test('Record does not wait for a body that will never go round', () => {
  for (const settings of [{ gravity: 0.2 }, { gravity: -1 }, { scene: 'repulsion', count: 9 }])
    expect(Object.keys(start(settings).advance(2).apparatus.measured())[0]).toBe('energy');
});

test('rows for several bodies lie on Kepler’s third law, in no unit of seconds', () => {
  const run = start({ flingMass: 0.0001, gravity: 1.1 });
  for (const radius of [0.3, 2, 3]) tap(run, -radius, 0);
  run.advance(33);
  const context = {
    lab: { current: { experiment: { specs }, settings: run.settings } },
    sensors: run.apparatus,
  };
  let table = blankTable({ title: '', experiment: 'orbits' });
  for (const body of [0, 2, 3, 4]) {
    const { x, y } = run.apparatus.bodies.at(body);
    tap(run, x, y);
    table = withMeasurements(table, context, [{ measured: run.apparatus.measured() }]);
  }
  const axes = axesOf(table);
  expect([axes.x, axes.y].map((id) => table.columns[id].heading)).toEqual([
    'Semi-major axis (arb. units)',
    'Period (arb. units)',
  ]);
  const series = seriesOf(table, axes, new Map());
  const { curves } = theoryCurves(table, axes, series);
  expect([series.length, series[0].xs.length, curves.length]).toEqual([1, 4, 1]);
  for (const { xs, ys } of [...series, ...curves])
    xs.forEach((a, i) =>
      expect((1.1 * ys[i] ** 2) / (4 * Math.PI ** 2 * a ** 3)).toBeCloseTo(1, 1),
    );
});

test('a planet that is said to run round an ellipse is on the one that it started on', () => {
  const cases = fc.record({
    scene: fc.constantFrom('planet', 'kepler'),
    method: fc.constantFrom(...Object.keys(specs.method.options())),
    step: fc.constantFrom(0.002, 0.01, 0.03, 0.1),
  });
  const misses = fc.sample(cases, { seed: 5, numRuns: 24 }).flatMap((settings) => {
    const run = start({ ...settings, areas: false });
    const [axis, farthest] = [0.97, run.readings.x];
    return Array.from({ length: 40 }, () => {
      const { summary, readings } = run.advance(1.7);
      const { x, y } = readings;
      // The distances to the two foci add up to the major axis.
      const sum = Math.hypot(x, y) + Math.hypot(x - 2 * (farthest - axis), y);
      return summary.includes('ellipse') ? Math.abs(sum / (2 * axis) - 1) : 0;
    });
  });
  expect(Math.max(...misses)).toBeGreaterThan(0);
  expect(Math.max(...misses)).toBeLessThan(0.05);
});

test('a better method does not bring back the words for a path that Euler’s has lost', () => {
  const run = start({ scene: 'figure-eight', method: 'euler', step: 0.01 }).advance(4);
  run.set({ method: 'symplectic6' });
  expect(run.advance(0.1).summary).toBe('3 bodies attract each other.');
});

test('putting up the wall does not blame the time step', () => {
  const run = start({ gravity: 0.5 }).advance(8);
  run.set({ walls: true });
  expect(run.advance(1).apparatus.status().cautions).toEqual([]);
});
