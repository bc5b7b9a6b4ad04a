import { expect, test, vi } from 'vitest';
import { setFrequencyAlone } from '../../src/kits/liquid/audio/sweep.ts';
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
    { threshold, match: (matched) => (dish.settings.amplitude = matched) },
  );
  dish.offer = () => typing.offer();
  dish.type = async (...frequencies) => {
    for (const frequency of frequencies) {
      const plan = { commit: (settings) => (dish.settings = settings) };
      const change = { changes: { frequency } };
      await typing.watch(change, plan, dish.settings).commit({ ...dish.settings, frequency });
    }
    return dish;
  };
  return dish;
}

test('a typed frequency that leaves the liquid flat is offered the multiple from before any typing', async () => {
  const dish = await dishWith().type(100, 200);
  expect(dish.notices).toEqual([]);
  expect(dish.offer().summary).toMatch(/stayed as it was.*too weak/);
  expect(dish.offer().action.label).toBe('Shake harder');
  dish.offer().action.act();
  expect(dish.settings.amplitude).toBeCloseTo(1);
  expect(dish.offer()).toBeUndefined();
});

test('one that leaves waves is explained once', async () => {
  const dish = await dishWith().type(50, 60);
  expect(dish.offer()).toBeUndefined();
  expect(dish.notices).toEqual([expect.stringMatching(/strength stays as it was/)]);
});

test.each([{ frequency: 110 }, { amplitude: 0.1 }, { lock: false }])(
  'the offer ends with %o',
  async (change) => {
    const dish = await dishWith().type(100);
    Object.assign(dish.settings, change);
    expect(dish.offer()).toBeUndefined();
  },
);

test('nothing is offered if there were no waves before, or if no strength would be enough', async () => {
  expect((await dishWith({ amplitude: 0.05 }).type(100)).offer()).toBeUndefined();
  expect((await dishWith().type(5000)).offer()).toBeUndefined();
});

test('nothing is said in a lesson that locks the strength', async () => {
  const dish = await dishWith({ locked: ['amplitude'] }).type(50);
  expect([dish.notices, (await dish.type(100)).offer()]).toEqual([[], undefined]);
});

test('the sound panel’s steps and sweeps do not count as typed', () => {
  const adjust = vi.fn();
  setFrequencyAlone({ adjust }, 50);
  expect(adjust).toHaveBeenCalledWith({ frequency: 50 }, 'sound');
});
