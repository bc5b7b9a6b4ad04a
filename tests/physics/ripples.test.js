import { expect, test } from 'vitest';
import { inviscidAngularFrequency } from '../../src/physics/liquid/layer.ts';
import { dish, DishRun } from './dish-run.js';
import { frequencyOf, overlap, relativeError, shapedSurface } from './measure.js';

const still = dish({ amplitude: 0, shape: 'square', wallFriction: false });

// The reference is the exact inviscid dispersion relation. kc is 16.8 half waves across this dish.
test.each([
  [8, 0],
  [6, 6],
  [12, 0],
  [17, 0],
  [12, 12],
  [22, 0],
  [20, 15],
  [29, 0],
  [34, 0],
  [24, 24],
])('a free ripple of %i by %i half waves has the true frequency within two per cent', (m, n) => {
  const wave = (halfWaves, at) => Math.cos(Math.PI * halfWaves * (at / 100 + 0.5));
  const surface = shapedSurface(still.grid, (x, y) => 0.005 * wave(m, x) * wave(n, y));
  const pattern = surface.height.slice();
  const run = new DishRun(still, { surface });
  const measured = frequencyOf(run, () => overlap(still.grid, pattern, surface.height), 400);
  const exact =
    inviscidAngularFrequency(still.layer, (Math.PI * Math.hypot(m, n)) / 100) / (2 * Math.PI);
  expect(relativeError(measured, exact)).toBeLessThan(0.02);
});

test('a tap presses the surface down where it lands, with y up', () => {
  const run = new DishRun(still).tap(20, -10).seconds(0.01);
  const { columns, rows, spacing } = still.grid;
  const lowest = run.surface.height.indexOf(Math.min(...run.surface.height));
  expect(Math.abs(((lowest % columns) - (columns - 1) / 2) * spacing - 20)).toBeLessThan(spacing);
  expect(Math.abs((Math.floor(lowest / columns) - (rows - 1) / 2) * spacing + 10)).toBeLessThan(
    spacing,
  );
  expect(run.surface.height[lowest]).toBeLessThan(-0.05);
});

test('a tap shorter than a step pushes in proportion to its length', () => {
  const after = (seconds) => new DishRun(still).tap(0, 0, seconds).steps(10).rms();
  expect(after(6e-4) / after(2e-4)).toBeCloseTo(3, 1);
});

test('a held finger stays down until it is lifted', () => {
  const run = new DishRun(still);
  const finger = run.timeline.fingers.hold(0, 0);
  expect(run.steps(50).timeline.fingers.touching).toBe(true);
  finger.held = false;
  expect(run.steps(1).timeline.fingers.touching).toBe(false);
});

test('an impact makes a hand’s ring taller, and changes neither a held dimple nor a script’s tap', () => {
  const after = (impact, seconds, touch) => {
    const run = new DishRun(dish({ amplitude: 0, width: 40, liquid: 'oil-20' }));
    run.timeline.fingers.impact = impact;
    touch(run.timeline.fingers);
    return run.steps(Math.round(seconds / run.model.stepping.timeStep)).rms();
  };
  const ratio = (seconds, touch) => after(8, seconds, touch) / after(1, seconds, touch);
  expect(ratio(0.03, (fingers) => (fingers.hold(0, 0).held = false))).toBeGreaterThan(2);
  expect(ratio(2, (fingers) => fingers.hold(0, 0))).toBeCloseTo(1, 1);
  expect(ratio(0.03, (fingers) => fingers.press(0, 0))).toBe(1);
});

test('one seed gives one run, however its steps are grouped', () => {
  const model = dish({ width: 30 });
  const whole = new DishRun(model, { seed: 7 }).tap(2, 3).steps(100);
  const pieces = new DishRun(model, { seed: 7 }).tap(2, 3).steps(3).steps(60).steps(37);
  const other = new DishRun(model, { seed: 8 }).tap(2, 3).steps(100);
  expect(pieces.surface).toEqual(whole.surface);
  expect(other.surface).not.toEqual(whole.surface);
});
