import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIQUIDS } from '../../src/physics/liquid/liquids.ts';
import { relativeError } from '../../src/gpu/parity.ts';
import { roughSurface } from '../../src/solvers/surface/known-answer.ts';
import { Stepper } from '../../src/physics/surface/stepper.ts';
import { flatSurface, isFiniteSurface } from '../../src/physics/surface/surface.ts';
import { carryOver } from '../../src/physics/tank/grid.ts';
import { shownField, shownRms } from '../../src/physics/tank/measures.ts';
import { CROWDED, tank, TankRun } from './tank-run.js';

/** Evenly on a logarithmic scale, but at one end or the other four times in ten. */
const range = (low, high) =>
  fc
    .noBias(fc.integer({ min: -333, max: 1333 }))
    .map((i) => low * (high / low) ** Math.min(1, Math.max(0, i / 1000)));
/** Often a few tenths of a mm from the centre, so that objects overlap and leave narrow channels. */
const mm = fc.oneof(
  fc.noBias(fc.integer({ min: -110, max: 110 })),
  fc.noBias(fc.integer({ min: -40, max: 40 })).map((tenths) => tenths / 10),
  fc.constantFrom(75, -75, 9000),
);
const angle = fc.oneof(fc.constantFrom(0, 90, 45), fc.noBias(fc.integer({ min: -360, max: 360 })));
const curve = fc.integer({ min: -300, max: 300 });
const points = (minLength) => fc.array(fc.tuple(mm, mm), { minLength, maxLength: 8 });
const object = (kind, ...fields) =>
  fc.tuple(...fields).map((all) => [kind, ...all.flat(2)].join('~'));

const anyBarrierOrPlate = fc.oneof(
  object('wall', mm, mm, mm, mm),
  object('path', points(2)),
  object('slits', mm, mm, fc.nat(9), range(0.01, 40), range(0.01, 40), angle),
  object('mirror', mm, mm, angle, range(10, 600), curve),
  object('plate', range(1, 40), points(3)),
  object('lens', range(1, 40), mm, mm, angle, range(10, 600), curve),
);
const anySource = fc.oneof(
  object('dipper', mm, mm, angle),
  object('bar', mm, mm, angle),
  object('pulse', mm, mm),
  object('mover', mm, mm, angle, range(0.1, 1000)),
);
const anyTank = (changes) =>
  fc.record({
    frequency: range(5, 30),
    depth: range(2, 30),
    width: range(150, 400),
    liquid: fc.oneof(fc.constantFrom(...Object.keys(LIQUIDS)), fc.constant('custom')),
    density: range(500, 14000),
    tension: range(10, 500),
    viscosity: range(0.1, 200),
    surface: fc.constantFrom('clean', 'film'),
    edges: fc.constantFrom('absorbing', 'reflecting'),
    quality: fc.constantFrom('low', 'medium', 'high'),
    objects: fc
      .tuple(fc.array(anySource, { minLength: 1, maxLength: 4 }), fc.array(anyBarrierOrPlate))
      .map((lists) => lists.flat().join('_')),
    ...changes,
  });

function forAll(tanks, numRuns, check) {
  fc.assert(fc.property(tanks, check), { seed: 20261231, numRuns, endOnFailure: true });
}

const largest = (values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

function expectStable(setup, steps) {
  const run = new TankRun(setup);
  const { grid, wave, settlingTime } = run.model;
  expect([wave.wavelength, wave.groupSpeed, settlingTime].every((value) => value > 0)).toBe(true);
  // Every wave that the grid can hold is there from the start, so any that is unstable soon shows.
  run.stepper.setSurface(roughSurface(grid, 0.01));
  const { surface } = run.steps(steps(run.model));
  expect(isFiniteSurface(surface)).toBe(true);
  expect(shownRms(grid, surface.height)).toBeLessThan(setup.width);
}

test('random tanks start stably', () => {
  const small = anyTank({ width: fc.constant(150), quality: fc.constant('low') });
  forAll(small, 6, (setup) => expectStable(setup, () => 300));
});

test('so do those of any size and quality', { tags: 'slow' }, () => {
  forAll(anyTank(), 60, (setup) => expectStable(setup, () => 300));
});

test('random tanks stay finite for a minute', { tags: 'slow' }, () => {
  const small = anyTank({ width: fc.constant(150), quality: fc.constant('low') });
  forAll(small, 8, (setup) =>
    expectStable(setup, ({ grid, stepping }) => {
      const steps = Math.ceil(60 / stepping.timeStep);
      fc.pre(steps * grid.record.length < 1.2e9);
      return steps;
    }),
  );
});

test.each([2.2, 2.9, 3, 3.3])('a channel between barriers %d mm apart is stable', (apart) => {
  const objects = `wall~-60~${apart / 2}~60~${apart / 2}_wall~-60~${-apart / 2}~60~${-apart / 2}`;
  const run = new TankRun({
    liquid: 'custom',
    viscosity: 0.1,
    width: 150,
    edges: 'reflecting',
    objects,
  });
  const start = roughSurface(run.model.grid, 0.01);
  run.stepper.setSurface(start);
  expect(largest(run.steps(400).surface.height)).toBeLessThan(10 * largest(start.height));
});

test('the SIMD stepper matches the plain one, with every kind of object', () => {
  const run = new TankRun(CROWDED).steps(100);
  const plain = new Stepper(run.model.grid, run.model.rules, flatSurface(run.model.grid));
  plain.run(run.schedule);
  expect(relativeError(run.surface.velocity, plain.surface.velocity)).toBeLessThan(2e-5);
});

test('the field covers the square on show, and is NaN in barriers alone', () => {
  const { grid } = tank({ width: 200, objects: 'wall~20~-50~20~50' });
  const { width, height, spacing, values } = shownField(grid, flatSurface(grid).height);
  expect([(width - 1) * spacing, height]).toEqual([expect.closeTo(200), width]);
  const misplaced = values.filter((value, i) => {
    const [x, y] = [i % width, Math.floor(i / width)].map((cell) => cell * spacing - 100);
    return Number.isNaN(value) !== Math.hypot(x - 20, Math.max(0, Math.abs(y) - 50)) < 1.5;
  });
  expect(misplaced).toHaveLength(0);
});

test.each([{ frequency: 28 }, { width: 200 }, { objects: 'dipper~0~0~0_wall~50~-9~50~9' }])(
  'waves stay where they are when the grid changes with %o',
  (changes) => {
    const setup = { width: 150, objects: 'dipper~0~0~0' };
    const [before, after] = [
      new TankRun(setup).seconds(0.3),
      new TankRun({ ...setup, ...changes }),
    ];
    after.surface = carryOver(before.surface, before.model.grid, after.model.grid);
    const tallest = largest(before.surface.height);
    for (const point of [
      [10, 5],
      [-22, 17],
      [3, -40],
    ])
      expect(Math.abs(after.heightAt(...point) - before.heightAt(...point))).toBeLessThan(
        0.005 * tallest,
      );
  },
);
