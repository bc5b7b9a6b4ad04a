import { expect, test } from 'vitest';
import { tunedGrowthRate } from '../../src/physics/dish/growth.ts';
import { searchOnset } from '../../src/physics/dish/onset-search.ts';
import { dish } from './dish-run.js';

function search(model) {
  const runs = [];
  const steps = searchOnset(model.setup, 10);
  for (let step; ; runs.push(step.value))
    if ((step = steps.next()).done) return { runs, onset: step.value };
}

test.each([
  [{ liquid: 'oil-20' }, 0.01],
  [{ liquid: 'oil-5', shape: 'square', frequency: 60, width: 50 }, 0.01],
  [{ surface: 'film' }, 0.01],
  [{ frequency: 50 }, 0.04],
])('growth rates find the threshold of %j within %f', (settings, share) => {
  const model = dish(settings);
  expect(Math.abs(search(model).onset / model.dishThreshold.amplitude - 1)).toBeLessThan(share);
});

test('on a resonance the rates are those of the theory', () => {
  const settings = { frequency: 42.03, width: 60, wallFriction: false };
  const [[amplitude, rate]] = search(dish(settings)).runs;
  // The stepped surface's own threshold is 1 % higher, which is 4 % of this excess.
  expect(Math.abs(rate / tunedGrowthRate(dish({ ...settings, amplitude })) - 1)).toBeLessThan(0.06);
});

test('where the modes are unknown it finds a threshold above the bound, and beyond the shaker none', () => {
  const model = dish({ liquid: 'oil-5', shape: 'hexagon', width: 60 });
  const multiple = search(model).onset / model.onset.threshold;
  expect(multiple).toBeGreaterThan(1);
  expect(multiple).toBeLessThan(1.2);
  expect(search(dish({ liquid: 'olive-oil', frequency: 140 }))).toEqual({
    runs: [],
    onset: undefined,
  });
});
