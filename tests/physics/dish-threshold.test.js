import { expect, test } from 'vitest';
import { modelDish } from '../../src/physics/dish/model.ts';
import { modeShape, modesInShell } from '../../src/physics/dish/modes.ts';
import { neutralAmplitude, RESPONSES } from '../../src/physics/liquid/onset.ts';
import { bessel } from '../../src/physics/numerics/bessel.ts';
import modes from '../fixtures/round-dish-modes.json';
import { dish, DishRun } from './dish-run.js';
import { relativeError, shapedSurface } from './measure.js';

const allModes = (outline, shells) =>
  Array.from({ length: shells }, (_, shell) => modesInShell(outline, shell)).flat();

test('Bessel functions have their tabulated values', () => {
  expect(bessel(0, 1).value).toBeCloseTo(0.7651976866, 9);
  expect(bessel(5, 10).value).toBeCloseTo(-0.2340615282, 9);
  expect(bessel(0, 100).value).toBeCloseTo(0.0199858503, 9);
  expect(bessel(1, 0)).toEqual({ value: expect.closeTo(0), slope: expect.closeTo(0.5) });
});

test('a round dish has every tabulated mode and no other', () => {
  const roots = allModes({ shape: 'round', width: 100 }, 34).map((mode) => 50 * mode.wavenumber);
  expect(roots.toSorted((a, b) => a - b).slice(0, modes.rows.length)).toEqual(
    modes.rows.map(({ root }) => expect.closeTo(root, 3)),
  );
});

test('a square dish has the modes π√(m² + n²)/width', () => {
  const squares = allModes({ shape: 'square', width: Math.PI }, 16).map(
    (mode) => mode.wavenumber ** 2,
  );
  expect(squares.map(Math.round).toSorted((a, b) => a - b)).toEqual([
    1, 2, 4, 5, 8, 9, 10, 13, 16, 17, 18, 20, 25, 25,
  ]);
});

test('the default dish wakes at 0.072 g', () => {
  expect(dish().dishThreshold.amplitude).toBeCloseTo(0.072, 3);
});

test('without friction, a resonant dish wakes at the exact onset and a detuned one far above', () => {
  const ratio = (frequency) => {
    const model = dish({ frequency, wallFriction: false });
    return model.dishThreshold.amplitude / model.onset.threshold;
  };
  const resonances = Array.from({ length: 30 }, (_, i) => ratio(10.95 + 0.005 * i));
  expect(Math.min(...resonances)).toBeGreaterThanOrEqual(1 - 1e-9);
  expect(Math.min(...resonances)).toBeLessThan(1.01);
  expect(ratio(10.3)).toBeGreaterThan(5);
});

test.each([
  { frequency: 5, width: 30 },
  { frequency: 6.5, width: 30, shape: 'square', liquid: 'mercury' },
  { frequency: 10.3 },
  { frequency: 8, depth: 1, liquid: 'oil-20' },
  { frequency: 33, shape: 'square', liquid: 'ethanol', surface: 'film' },
])('the search finds what trying every mode finds: %o', (changes) => {
  const { setup, layer, dishThreshold } = dish({ ...changes, wallFriction: false });
  const amplitudes = allModes(setup, 110).flatMap(({ wavenumber }) =>
    RESPONSES.map((response) =>
      neutralAmplitude(layer, setup.frequency, { wavenumber, response }, 20),
    ),
  );
  expect(relativeError(dishThreshold.amplitude, Math.min(...amplitudes))).toBeLessThan(1e-6);
});

test.each(['hexagon', 'stadium'])('a %s gives the exact onset as a lower bound', (shape) => {
  const model = dish({ shape });
  expect(model.dishThreshold).toEqual({ amplitude: model.onset.threshold });
});

test.each([
  { frequency: 40, width: 50 },
  { frequency: 60, width: 40, shape: 'square' },
  { frequency: 24, width: 50, liquid: 'oil-5' },
])(
  'with wall friction the grid wakes within five per cent of the dish threshold: %o',
  (changes) => {
    const { amplitude, mode } = dish(changes).dishThreshold;
    const growth = (ratio) => {
      const model = dish({ ...changes, amplitude: ratio * amplitude });
      const heightAt = modeShape(model.setup, mode);
      const surface = shapedSurface(model.grid, (x, y) => 0.005 * heightAt(x, y));
      const run = new DishRun(model, { surface });
      const before = run.seconds(3).level();
      return run.seconds(2).level() / before;
    };
    expect(growth(0.95)).toBeLessThan(1);
    expect(growth(1.05)).toBeGreaterThan(1);
  },
);

test('the splash limit leaves room for twice the threshold, and caps the shaking', () => {
  const oil = dish({ liquid: 'olive-oil' });
  expect(oil.splashLimit).toBe(2 * oil.dishThreshold.amplitude);
  const { splashLimit } = dish();
  expect(dish({ amplitude: 10 }).rules).toEqual(dish({ amplitude: splashLimit }).rules);
  expect(dish({ amplitude: 10 }).rules).not.toEqual(dish({ amplitude: 0.99 * splashLimit }).rules);
});

test.each(
  Object.entries({
    frequency: 41,
    amplitude: 1,
    depth: 3,
    liquid: 'ethanol',
    density: 900,
    tension: 60,
    viscosity: 2,
    surface: 'film',
    shape: 'square',
    width: 90,
    wallFriction: false,
    quality: 'high',
  }),
)('changing %s gives the same model as starting afresh', (name, value) => {
  const current = dish({ liquid: 'custom' });
  const setup = { ...current.setup, [name]: value };
  expect(JSON.stringify(modelDish(setup, current))).toBe(JSON.stringify(modelDish(setup)));
});
