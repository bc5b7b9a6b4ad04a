import { expect, test } from 'vitest';
import { resonantGrowthRate } from '../../src/physics/faraday/model.ts';
import { searchThreshold } from '../../src/physics/faraday/threshold-search.ts';
import { dish } from './dish-run.js';

function search(model) {
  const runs = [];
  const steps = searchThreshold(model.setup, 10);
  for (let step; ; runs.push(step.value))
    if ((step = steps.next()).done) return { runs, onset: step.value };
}

test.each([
  [{ liquid: 'oil-20' }, 0.01],
  [{ liquid: 'oil-5', shape: 'square', frequency: 60, width: 50, wallFriction: false }, 0.01],
  // These stripes fade towards the side walls, and so save a little friction. The theory takes one mode at a time.
  [{ liquid: 'oil-5', shape: 'square', frequency: 60, width: 50 }, 0.015],
  [{ liquid: 'oil-5', shape: 'hexagon', frequency: 25, width: 60 }, 0.015],
  [{ surface: 'film' }, 0.01],
  [{ frequency: 50 }, 0.01],
])('growth rates find the threshold of %j within %f', (settings, share) => {
  const model = dish(settings);
  expect(Math.abs(search(model).onset / model.dishThreshold.amplitude - 1)).toBeLessThan(share);
});

test('on a resonance the rates are those of the theory', () => {
  const settings = { frequency: 42.03, width: 60, wallFriction: false };
  const [[amplitude, rate]] = search(dish(settings)).runs;
  // An error of 1 % in the threshold is 4 % of this excess.
  expect(Math.abs(rate / resonantGrowthRate(dish({ ...settings, amplitude })) - 1)).toBeLessThan(
    0.06,
  );
});

test('beyond the shaker it finds none', () => {
  expect(search(dish({ liquid: 'olive-oil', frequency: 140 }))).toEqual({
    runs: [],
    onset: undefined,
  });
});
