import { describe, expect, test } from 'vitest';
import { heightRegime, holdsOldWaves } from '../../src/physics/faraday/readiness.ts';

const model = { damping: 1, waveFrequency: 20, setup: { frequency: 40 } };

/** The heights `heightAt` gives, sampled as the app does, up to the time `end`. */
function historyOf(heightAt, end, more = {}) {
  const times = Array.from({ length: 1 + Math.round(end / 0.2) }, (_, i) => 0.2 * i);
  return { times, heights: times.map(heightAt), undisturbedSince: 0, settingsChanges: [], ...more };
}

describe('the course of the height', () => {
  /** Grows at 2/s from 0.001 mm, and saturates at 0.3 mm. */
  const saturating = (time) => 0.3 / Math.sqrt(1 + 9e4 * Math.exp(-4 * time));

  test('a rate is ready only while it is the true one, and a height only once it is the final one', () => {
    const ends = Array.from({ length: 50 }, (_, i) => 0.2 * i);
    const courses = ends.map((end) => ({
      end,
      ...heightRegime(historyOf(saturating, end), model),
    }));
    const only = (wanted) => courses.filter(({ kind }) => kind === wanted);
    expect([...new Set(courses.map(({ kind }) => kind))]).toEqual([
      'changing',
      'exponential',
      'steady',
    ]);
    for (const { rate } of only('exponential')) expect(Math.abs(rate / 2 - 1)).toBeLessThan(0.05);
    for (const { end } of only('steady')) expect(saturating(end)).toBeGreaterThan(0.297);
  });

  test('a steady height must be earned again after a change', () => {
    const after = (end) => historyOf(() => 0.3, end, { undisturbedSince: 6 });
    expect([6, 7, 8.4].map((end) => heightRegime(after(end), model).kind)).toEqual([
      'changing',
      'changing',
      'steady',
    ]);
  });

  test('a height that never settles does not keep Record waiting for ever', () => {
    const beating = (time) => 0.3 + 0.1 * Math.sin(3 * time);
    expect(heightRegime(historyOf(beating, 20), model).kind).toBe('beating');
  });
});

describe('waves from earlier settings', () => {
  const settingsChanges = [{ time: 1, damping: 1, frequency: 40 }];
  const holds = (heightAt, end) =>
    holdsOldWaves(historyOf(heightAt, end, { settingsChanges }), model);
  const dying = (time) => 0.3 * Math.exp(-Math.max(0, time - 1));

  test('last until they are lost in the noise, however their measured height wobbles', () => {
    const wobbling = (time) => dying(time) * (time > 1 ? 0.75 + 0.25 * Math.sin(37 * time) : 1);
    expect([1, 3, 7, 10].map((end) => holds(wobbling, end))).toEqual([true, true, true, false]);
  });

  test('give way once new waves are much taller, and stay gone when those die', () => {
    const replaced = (time) => dying(time) + (time > 4 && time < 6 ? 0.3 : 0);
    expect([3.8, 4.4, 7].map((end) => holds(replaced, end))).toEqual([true, false, false]);
  });
});
