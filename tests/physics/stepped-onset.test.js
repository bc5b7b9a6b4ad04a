import { describe, expect, test } from 'vitest';
import { grownSurface } from '../../src/physics/faraday/starts.ts';
import { bessel } from '../../src/physics/numerics/bessel.ts';
// These zeros of Jₘ′, and their frequencies, were computed by a program that is not in this repository.
import modes from '../fixtures/round-dish-modes.json';
// These onsets were computed from Kumar and Tuckerman's Floquet problem, by a program that is not in this
// repository.
import table from '../fixtures/onset.json';
import { dish, DishRun } from './dish-run.js';
import {
  correlation,
  frequencyOf,
  overlap,
  relativeError,
  shapedSurface,
  wavelengthOf,
} from './measure.js';

/** The third zero of J₀′. 16.47063, below, is the fifth. Both are in round-dish-modes.json. */
const ROOT = 10.17347;

/** The smallest allowed dishes of each shape that have a mode exactly at the wavenumber k. */
const FITTED = {
  square(k) {
    const halfWaves = Math.max(5, Math.ceil((30 * k) / Math.PI));
    const width = (Math.PI * halfWaves) / k;
    return { width, heightAt: (x) => Math.cos(k * (x + width / 2)) };
  },
  round(k) {
    const root = (2 * ROOT) / k >= 30 ? ROOT : 16.47063;
    return { width: (2 * root) / k, heightAt: (x, y) => bessel(0, k * Math.hypot(x, y)).value };
  },
};

describe.each([
  { liquid: 'water', periods: 100 },
  { liquid: 'water', surface: 'film', periods: 30 },
  { liquid: 'oil-5', periods: 10 },
  { liquid: 'oil-20', periods: 6 },
  { liquid: 'olive-oil', periods: 4 },
])('$liquid at 40 Hz', ({ periods, ...liquid }) => {
  const { onset, wavelength } = dish(liquid);

  describe.each(['square', 'round'])('in a %s dish with a mode at kc', (shape) => {
    const { width, heightAt } = FITTED[shape](onset.wavenumber);
    const shake = (ratio) => {
      const amplitude = ratio * onset.threshold;
      const model = dish({ ...liquid, shape, width, amplitude, wallFriction: false });
      // Far above the noise, and far too low for the saturation to act.
      const surface = shapedSurface(model.grid, (x, y) => 2e-3 * heightAt(x, y));
      const run = new DishRun(model, { surface });
      const before = run.periods(periods).level();
      return { run, growth: run.periods(periods).level() / before };
    };

    test('decays at 0.97 of the exact onset', () => {
      expect(shake(0.97).growth).toBeLessThan(0.99);
    });

    test('grows at 1.03, at half the frequency', () => {
      const { run, growth } = shake(1.03);
      expect(growth).toBeGreaterThan(1.01);
      const { grid, stepsPerTwoPeriods } = run.model;
      const pattern = shapedSurface(grid, heightAt).height;
      const probe = () => overlap(grid, pattern, run.surface.height);
      expect(relativeError(frequencyOf(run, probe, 10 * stepsPerTwoPeriods), 20)).toBeLessThan(
        0.002,
      );
    });

    test('picks the predicted wavelength by itself after a tap', () => {
      const amplitude = 1.03 * onset.threshold;
      const run = new DishRun(dish({ ...liquid, shape, width, amplitude, wallFriction: false }));
      run.tap(0.5, 0.3, 0.001).periods(Math.max(100, 3 * periods));
      const measured = wavelengthOf(run.model.grid, run.surface.height);
      expect(relativeError(measured, wavelength)).toBeLessThan(0.04);
    });
  });
});

test('the tuning holds the onset of every tabulated layer that is not flagged as thin', () => {
  const reachable = table.rows.filter((row) => row.threshold <= 10);
  const flagged = reachable.filter((row) =>
    dish({ ...row, liquid: 'custom', width: 30 }).approximations.includes('thinLayer'),
  );
  for (const { depth, viscosity, frequency, surface } of flagged) {
    const stokesLengths = depth / Math.sqrt(viscosity / (Math.PI * frequency));
    expect(stokesLengths).toBeLessThan(surface === 'film' ? 4 : 2);
  }
  expect(flagged.length).toBeGreaterThan(0);
});

test('a thin viscous layer answers at the frequency of the shaking', () => {
  const layer = { liquid: 'oil-20', depth: 1, frequency: 7, shape: 'square', width: 32.66 };
  const run = new DishRun(dish({ ...layer, amplitude: 5.2, wallFriction: false }));
  expect(run.model.onset.response).toBe('harmonic');
  const { grid, stepsPerTwoPeriods } = run.model;
  const before = run.tap(3, 0).periods(30).surface.height.slice();
  expect(
    correlation(grid, before, run.steps(stepsPerTwoPeriods / 2).surface.height),
  ).toBeGreaterThan(0.99);
});

test.each([
  [3, 2],
  [0, 3],
  [5, 2],
])(
  'at the resonance of the Bessel mode (%i, %i), that mode grows from noise',
  { tags: 'slow' },
  (m, n) => {
    const { root, frequency } = modes.rows.find((row) => row.m === m && row.n === n);
    const run = new DishRun(dish({ frequency, amplitude: 0.07, wallFriction: true }));
    const { grid } = run.model;
    while (run.level() < 0.02 && run.timeline.time < 40) run.seconds(1);
    expect(run.level()).toBeGreaterThan(0.02);
    // The mode may stand at any angle, so add up its cosine and sine forms.
    const share = (m === 0 ? [Math.cos] : [Math.cos, Math.sin]).reduce((sum, wave) => {
      const { height } = shapedSurface(
        grid,
        (x, y) => bessel(m, (root * Math.hypot(x, y)) / 50).value * wave(m * Math.atan2(y, x)),
      );
      return sum + correlation(grid, height, run.surface.height) ** 2;
    }, 0);
    expect(share).toBeGreaterThan(0.95);
  },
);

describe('the head start', () => {
  test('is close to the height at which the default pattern settles', () => {
    const model = dish();
    const run = new DishRun(model, { surface: grownSurface(model) });
    const start = run.level();
    expect(start).toBeGreaterThan(0.1);
    expect(relativeError(run.seconds(3).level(), start)).toBeLessThan(0.3);
  });

  test('is withheld below the threshold', () => {
    const model = dish({ amplitude: 0.07 });
    expect(new DishRun(model, { surface: grownSurface(model) }).level()).toBeLessThan(1e-4);
  });
});
