import { expect, test } from 'vitest';
import { modelDish } from '../../src/physics/faraday/model.ts';
import { modeShape, modesInShell } from '../../src/physics/faraday/modes.ts';
import { grownSurface } from '../../src/physics/faraday/starts.ts';
import { neutralAmplitude, RESPONSES } from '../../src/physics/liquid/onset.ts';
import { bessel } from '../../src/physics/numerics/bessel.ts';
import { ceilToDigits } from '../../src/physics/numerics/scalar.ts';
// These zeros of Jₘ′, and their frequencies, were computed by a program that is not in this repository.
import modes from '../fixtures/round-dish-modes.json';
import { dish, DishRun } from './dish-run.js';
import { correlation, relativeError, shapedSurface } from './measure.js';

const allModes = (outline, shells) =>
  Array.from({ length: shells }, (_, shell) => modesInShell(outline, shell)).flat();

// These are the standard values of J₀(1), J₅(10) and J₀(100). No particular table is recorded as their
// source.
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

// This value is the model's own result, and guards against a change in it.
test('the default dish wakes at 0.077 g', () => {
  expect(dish().dishThreshold.amplitude).toBeCloseTo(0.077, 3);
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
  { frequency: 16.8, width: 51, shape: 'hexagon', liquid: 'oil-5' },
])('the search finds what trying every mode finds: %o', (changes) => {
  const { setup, layer, dishThreshold } = dish({ ...changes, wallFriction: false });
  const amplitudes = allModes(setup, 110).flatMap(({ wavenumber }) =>
    RESPONSES.map((response) =>
      neutralAmplitude(layer, setup.frequency, { wavenumber, response }, 20),
    ),
  );
  expect(relativeError(dishThreshold.amplitude, Math.min(...amplitudes))).toBeLessThan(1e-6);
});

test('a hexagon has the exact modes of its six triangles, and its known lowest one', () => {
  const sizes = allModes({ shape: 'hexagon', width: 1 }, 139).map((mode) => mode.wavenumber);
  // With sides of 1, the lowest eigenvalue is 4.043. It has no formula, and no source is recorded for it.
  expect((sizes[0] / 2) ** 2).toBeCloseTo(4.043, 2);
  for (const [m, n] of [
    [1, 0],
    [1, 1],
    [3, 2],
    [9, 5],
    [16, 0],
    [14, 4],
  ]) {
    // The exact wavenumbers of an equilateral triangle with sides of ½.
    const exact = ((8 * Math.PI) / 3) * Math.sqrt(m * m + m * n + n * n);
    expect(Math.min(...sizes.map((size) => Math.abs(size - exact)))).toBeLessThan(0.001);
  }
});

test('the tabulated modes obey Weyl’s law and Rellich’s identity', () => {
  const stadium = allModes({ shape: 'stadium', width: 1 }, 130);
  const [area, perimeter] = [0.24 + 0.09 * Math.PI, 0.8 + 0.6 * Math.PI];
  expect(
    Math.abs(stadium.length - (area * 130 ** 2 + perimeter * 130) / (4 * Math.PI)),
  ).toBeLessThan(4);
  for (const { rise, slide } of allModes({ shape: 'hexagon', width: 1 }, 130))
    expect(Math.abs(rise - slide - 8 / Math.sqrt(3))).toBeLessThan(0.05 * rise);
});

test.each([
  { shape: 'hexagon', frequency: 13, width: 60 },
  { shape: 'hexagon', frequency: 50, width: 90 },
  { shape: 'stadium', frequency: 31, width: 70 },
])('the head start is a mode of the grid, and so keeps its shape: %o', (changes) => {
  const { amplitude } = dish(changes).dishThreshold;
  const model = dish({ ...changes, amplitude });
  const surface = grownSurface(model, 1e-3);
  const start = surface.height.slice();
  new DishRun(model, { surface }).periods(20);
  expect(Math.abs(correlation(model.grid, start, surface.height))).toBeGreaterThan(0.95);
});

test('a threshold as it is quoted is never under the true one', () => {
  expect([0.077392, 0.0774, 0.99949, 1.2301, 9.991].map((value) => ceilToDigits(value, 3))).toEqual(
    [0.0774, 0.0774, 1, 1.24, 10],
  );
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
)('changing %s gives the same model as building it anew', (name, value) => {
  const current = dish({ liquid: 'custom' });
  const setup = { ...current.setup, [name]: value };
  expect(JSON.stringify(modelDish(setup, current))).toBe(JSON.stringify(modelDish(setup)));
});
