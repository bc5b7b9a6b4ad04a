import { afterEach, expect, test, vi } from 'vitest';
import { Sweep } from '../../src/kits/liquid/audio/sweep.ts';
import { sinesFor } from '../../src/kits/liquid/audio/tone-mix.ts';
import { random } from './sounds.js';

const gainsOf = (amplitudes, level, withHalf = false) => {
  const tones = amplitudes.map((amplitude) => ({ frequency: 100, amplitude }));
  return sinesFor(tones, level, withHalf).map(({ gain }) => gain);
};

test('the tone holds its level however the simulation shakes, until that stops', () => {
  for (const amplitude of [0.001, 0.2, 10]) expect(gainsOf([amplitude], 0.1)[0]).toBeCloseTo(0.1);
  expect(gainsOf([0], 0.1, true)).toEqual([0, 0]);
});

test('several tones share the level as they share the shaking', () => {
  expect(gainsOf([1, 0, 3], 0.4)).toEqual([0.1, 0, 0.3, 0].map((gain) => expect.closeTo(gain)));
});

test('no mix passes full scale', () => {
  const next = random(1);
  for (let run = 0; run < 100; run++) {
    const amplitudes = [1, 2, 3].map(() => Math.max(0, 10 * next()));
    const peak = gainsOf(amplitudes, 1, run % 2 === 0).reduce((sum, gain) => sum + gain);
    expect(peak).toBeLessThanOrEqual(1 + 1e-12);
  }
});

function sweeping(from, to, rate) {
  vi.useFakeTimers();
  const settings = { frequency: 20 };
  const adjust = (changes) => Object.assign(settings, changes);
  const sweep = Object.assign(new Sweep({ settings: () => settings, adjust, refresh() {} }), {
    rate,
  });
  sweep.start(from, to);
  return { sweep, settings };
}

afterEach(() => vi.useRealTimers());

test.each([
  [40, 42, 0.2],
  [111.705, 111.505, 0.02],
])('a sweep goes from %f to %f Hz at %f Hz/s, and stops there', (from, to, rate) => {
  const { sweep, settings } = sweeping(from, to, rate);
  expect(settings.frequency).toBe(from);
  vi.advanceTimersByTime(5000);
  expect(Math.abs(settings.frequency - (from + to) / 2)).toBeLessThan(0.01);
  vi.advanceTimersByTime(5200);
  expect([settings.frequency, sweep.isRunning]).toEqual([to, false]);
});

test('a sweep gives way to any other change of the frequency', () => {
  const { sweep, settings } = sweeping(40, 50, 1);
  vi.advanceTimersByTime(1000);
  settings.frequency = 80;
  vi.advanceTimersByTime(1000);
  expect([settings.frequency, sweep.isRunning]).toEqual([80, false]);
});
