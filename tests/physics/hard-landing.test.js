/** The hardest landing of a hand, with every finger at once, must not break the solver. */
import { expect, test } from 'vitest';
import { dish, DishRun } from './dish-run.js';

test.each([
  { amplitude: 0.5 },
  { amplitude: 3, frequency: 200 },
  { amplitude: 5, frequency: 7, depth: 1, liquid: 'oil-20' },
  { amplitude: 0.1, frequency: 44, liquid: 'mercury' },
])('the dish stays finite, and the dimple fills again: %o', (setup) => {
  const run = new DishRun(dish({ width: 30, ...setup }));
  const { fingers } = run.timeline;
  fingers.impact = 8;
  while (!fingers.full) fingers.hold(2, 3).held = false;
  const steps = Math.round(1 / run.model.stepping.timeStep);
  expect(run.steps(steps).rms()).toBeLessThan(0.5 * run.model.setup.depth);
});
