import fc from 'fast-check';
import { expect, test } from 'vitest';
import { grownSurface } from '../../src/physics/faraday/starts.ts';
import { resample } from '../../src/physics/faraday/grid.ts';
import { heightField, removeMeanLevel, meanOver } from '../../src/physics/surface/surface.ts';
import { LIQUIDS } from '../../src/physics/liquid/liquids.ts';
import { dish, DishRun } from './dish-run.js';

/** Evenly on a logarithmic scale, but at one end or the other four times in ten. */
const range = (low, high) =>
  fc
    .noBias(fc.integer({ min: -333, max: 1333 }))
    .map((i) => low * (high / low) ** Math.min(1, Math.max(0, i / 1000)));

const anySetup = fc.record({
  frequency: range(5, 400),
  amplitude: fc.oneof(fc.constant(10), range(0.01, 10)),
  depth: range(1, 50),
  liquid: fc.oneof(fc.constantFrom(...Object.keys(LIQUIDS)), fc.constant('custom')),
  density: range(500, 14000),
  tension: range(10, 500),
  viscosity: range(0.1, 200),
  surface: fc.constantFrom('clean', 'film'),
  shape: fc.constantFrom('round', 'square', 'hexagon', 'stadium'),
  width: range(30, 200),
  wallFriction: fc.boolean(),
  quality: fc.constantFrom('low', 'medium', 'high'),
});

/** MINAMO_RUNS=20 tries twenty times as many settings. */
const EFFORT = Number(process.env.MINAMO_RUNS ?? 1);

function forAll(runs, check) {
  const property = fc.property(anySetup, check);
  fc.assert(property, { seed: 20261225, numRuns: runs * EFFORT, endOnFailure: true });
}

/** Wave periods: as many as wanted, or as fit a budget of cell-steps. Skips the most expensive dishes. */
function affordablePeriods({ grid, stepsPerTwoPeriods }, wanted) {
  const periods = Math.floor(6e6 / (grid.record.length * stepsPerTwoPeriods));
  fc.pre(periods >= 4);
  return Math.min(wanted, periods);
}

const largest = (values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

test('every prediction and coefficient is finite', () => {
  forAll(150, (setup) => {
    const { onset, dishThreshold, splashLimit, rules, grid } = dish(setup);
    expect(onset.threshold).toBeGreaterThan(0);
    expect(dishThreshold.amplitude).toBeGreaterThan(0.995 * onset.threshold);
    expect(splashLimit).toBeLessThan(1e4);
    expect(Object.values(rules.coefficients).every(Number.isFinite)).toBe(true);
    expect(Math.max(grid.columns, grid.rows)).toBeLessThanOrEqual(1024);
  });
});

/** Shakes and taps a dish, and checks its state and the field that users get from it. */
function expectFiniteAndLevel(model, periods) {
  const { grid, setup } = model;
  const run = new DishRun(model, { surface: grownSurface(model) }).tap(4, 3, 0.05);
  // Not whole periods, so that the checks fall at different phases.
  for (let part = 0; part < 4; part++) {
    const { surface } = run.periods(0.237 * periods);
    expect(largest(surface.height)).toBeLessThan(setup.width);
    const { values } = heightField(grid, removeMeanLevel(grid, structuredClone(surface)).height);
    const inside = values.filter((value) => !Number.isNaN(value));
    const mean = inside.reduce((sum, value) => sum + value, 0) / inside.length;
    expect(Math.abs(mean)).toBeLessThan(0.05 * largest(inside));
  }
}

test('a shaken, tapped surface stays finite, and its mean level holds', { tags: 'slow' }, () => {
  forAll(50, (setup) => {
    // A fine grid is tried in the smallest dish, rather than not at all.
    const full = dish(setup);
    const model = full.grid.record.length > 30_000 ? dish({ ...setup, width: 30 }) : full;
    expectFiniteAndLevel(model, affordablePeriods(model, 40));
  });
});

test.each(['water', 'ethanol', 'mercury'])('%s stays finite at 400 Hz and 10 g', (liquid) => {
  expectFiniteAndLevel(
    dish({ liquid, frequency: 400, amplitude: 10, width: 30, quality: 'low' }),
    30,
  );
});

test('the finest grid stays finite under the hardest shaking', () => {
  const model = dish({
    liquid: 'ethanol',
    frequency: 400,
    amplitude: 10,
    width: 200,
    shape: 'stadium',
  });
  const run = new DishRun(model, { surface: grownSurface(model) }).tap(0, 0).periods(2);
  expect(largest(run.surface.height)).toBeLessThan(1);
});

test('steps move no volume, wherever a finger lands', () => {
  forAll(25, (setup) => {
    const model = dish({ ...setup, wallFriction: false });
    // The drags that act cell by cell are left out: see `level`.
    const coefficients = { ...model.rules.coefficients, slopeDrag: 0, breakingGain: 0, drive: 0 };
    const run = new DishRun({ ...model, rules: { ...model.rules, coefficients } });
    run
      .tap(setup.width / 2, 0)
      .tap(-3, 4)
      .periods(affordablePeriods(model, 4));
    const drift = Math.abs(meanOver(model.grid, run.surface.height));
    expect(drift).toBeLessThan(1e-3 * run.level() + 1e-4);
  });
});

test('with every drag acting, the mean level of the default dish holds to 1 % of its waves', () => {
  const model = dish();
  const run = new DishRun(model, { surface: grownSurface(model) }).tap(20, 10).seconds(2);
  expect(Math.abs(meanOver(model.grid, run.surface.height))).toBeLessThan(0.01 * run.level());
});

test('an unshaken dish comes to rest', { tags: 'slow' }, () => {
  forAll(25, (setup) => {
    const model = dish({ ...setup, amplitude: 0 });
    const { retained, timeStep } = model.rules.coefficients;
    // The longest waves feel only the uniform damping, and may need minutes to fade.
    const steps = Math.max(Math.ceil(-12 / Math.log(retained)), 10 * model.stepsPerTwoPeriods);
    fc.pre(steps * model.grid.record.length < 2.5e7);
    const run = new DishRun(model).tap(4, 3, 2 * timeStep).steps(2);
    const struck = largest(run.surface.velocity);
    // The noise alone keeps up a little motion.
    const noise = model.rules.coefficients.noise * Math.sqrt(steps);
    expect(largest(run.steps(steps).surface.velocity)).toBeLessThan(0.005 * struck + noise);
  });
});

test('a change to any other settings keeps the waves, and finite', () => {
  const first = dish();
  const waves = new DishRun(first, { surface: grownSurface(first, 1) });
  forAll(30, (setup) => {
    const model = dish(setup);
    const periods = affordablePeriods(model, 6);
    const run = new DishRun(model, { surface: resample(waves.surface, first.grid, model.grid) });
    expect(run.rms() / waves.rms()).toBeGreaterThan(0.75);
    expect(run.rms() / waves.rms()).toBeLessThan(1.25);
    expect(largest(run.periods(periods).surface.height)).toBeLessThan(setup.width);
  });
});
