import { expect, test } from 'vitest';
import { ForceLog, MAX_SETTLING_TIME } from '../../src/physics/flow/forces.ts';

test.each([
  ['a steady force', () => 0.4, { lift: 0.4, strouhal: 0, settled: 'steady' }, 20],
  [
    'a rhythm',
    (t) => 0.2 + Math.sin(1.3 * t),
    { lift: 0.2, strouhal: 1.3 / (2 * Math.PI), settled: 'shedding' },
    40,
  ],
  [
    'a dying wobble',
    (t) => Math.exp(-t / 15) * Math.sin(2 * t),
    { strouhal: 0, settled: undefined },
    30,
  ],
  [
    'a wobble that is slow to die',
    (t) => 0.2 * Math.exp(-t / 70) * Math.sin(t),
    { lift: 0, strouhal: 0, settled: 'fading' },
    MAX_SETTLING_TIME + 10,
  ],
  [
    'a swing that comes down to a lasting size',
    (t) => (0.06 * Math.sin(0.8 * t)) / Math.sqrt(1 - 0.95 * Math.exp(-t / 120)),
    { strouhal: 0.8 / (2 * Math.PI), settled: 'shedding' },
    MAX_SETTLING_TIME + 3,
  ],
  [
    'a brief rhythm on a sinking mean',
    (t) => 0.8 - t / 1500 + 0.016 * Math.sin(2.7 * t),
    { settled: undefined },
    18,
  ],
  ['a drift', (t) => t / 100, { strouhal: 0, settled: undefined }, 20],
  [
    'no rhythm',
    (t) => Math.sin(t) + Math.sin(1.618 * t),
    { strouhal: 0, settled: 'irregular' },
    MAX_SETTLING_TIME + 5,
  ],
])('the log makes sense of %s', (_, lift, expected, chords) => {
  const log = new ForceLog();
  for (let time = 0; time < chords; time += 0.03) log.add(time, 1, lift(time));
  const rounded = (summary) =>
    Object.keys(expected).map((name) => summary[name]?.toFixed?.(2) ?? summary[name]);
  expect(rounded(log.summary)).toEqual(rounded(expected));
});

test.each([4, 6, 12, 22, 30])(
  'a wobble that dies by e in %i chords is never restless, and once steady stays so',
  (life) => {
    const log = new ForceLog();
    const states = [];
    for (let time = 0; time < 200; time += 0.06) {
      log.add(time, 1.5, Math.exp(-time / life) * Math.sin(0.72 * time));
      if (log.summary.settled !== states.at(-1)) states.push(log.summary.settled);
    }
    expect(states).toEqual(life < 10 ? ['steady'] : ['fading', 'steady']);
  },
);

test('forces that have settled stay so, until they are disturbed', () => {
  const log = new ForceLog();
  const states = [];
  for (let time = 0; time < 60; time += 0.03) {
    log.add(time, 1.7, (0.8 + Math.exp(-time / 5)) * Math.sin(1.36 * time));
    if (log.summary.settled !== states.at(-1)) states.push(log.summary.settled);
  }
  expect(states).toEqual(['shedding']);
  log.disturb(60);
  expect(log.summary.settled).toBeUndefined();
});
