import { expect, test } from 'vitest';
import { TypedFrequency } from '../../src/kits/liquid/typed-frequency/typed-frequency.ts';

/** A dish whose threshold is 1 g at 400 Hz, in proportion to the frequency, shaken at twice that. */
function dishWith({ amplitude = 0.2, locked = [] } = {}) {
  const dish = { settings: { frequency: 40, amplitude, lock: true }, notices: [] };
  const threshold = () => dish.settings.frequency / 400;
  const typing = new TypedFrequency(
    {
      settings: () => dish.settings,
      canAdjust: (name) => !locked.includes(name),
      notify: (message) => dish.notices.push(message()),
    },
    { threshold, shakeAt: (multiple) => (dish.settings.amplitude = multiple * threshold()) },
  );
  dish.offer = () => typing.offer();
  dish.type = (frequency) => {
    const [before, thresholdBefore] = [dish.settings, threshold()];
    dish.settings = { ...before, frequency };
    typing.typed(before, thresholdBefore, frequency);
    return dish;
  };
  return dish;
}

test('a typed frequency that leaves the liquid flat is offered the multiple from before any typing', () => {
  const dish = dishWith().type(100).type(200);
  expect(dish.notices).toEqual([]);
  expect(dish.offer().summary).toMatch(/typed frequency.*0\.5 × gravity/);
  expect(dish.offer().action.label).toBe('Use 1');
  dish.offer().action.act();
  expect(dish.settings.amplitude).toBeCloseTo(1);
  expect(dish.offer()).toBeUndefined();
});

test('one that leaves waves is explained once', () => {
  const dish = dishWith().type(50).type(60);
  expect(dish.offer()).toBeUndefined();
  expect(dish.notices).toEqual([expect.stringMatching(/strength stays the same/)]);
});

test.each([{ frequency: 110 }, { amplitude: 0.1 }, { lock: false }])(
  'the offer ends with %o',
  (change) => {
    const dish = dishWith().type(100);
    Object.assign(dish.settings, change);
    expect(dish.offer()).toBeUndefined();
  },
);

test('nothing is offered if there were no waves before, or if no strength would be enough', () => {
  expect(dishWith({ amplitude: 0.05 }).type(100).offer()).toBeUndefined();
  expect(dishWith().type(5000).offer()).toBeUndefined();
});

test('nothing is said in a lesson that locks the strength', () => {
  const dish = dishWith({ locked: ['amplitude'] }).type(50);
  expect([dish.notices, dish.type(100).offer()]).toEqual([[], undefined]);
});
