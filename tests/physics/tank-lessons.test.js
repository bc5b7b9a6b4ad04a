/** Each trial of the tank's lessons is stepped, and must show what its lesson and its key say. */
import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../src/classroom/lessons/lessons.ts';
import { objectIn } from '../../src/experiments/tank/lessons/tanks.ts';
import { DEGREE, wrapAngle } from '../../src/physics/numerics/scalar.ts';
import { tank, TankRun } from './tank-run.js';

const pagesOf = (number) => LESSONS.find((lesson) => lesson.number === number).pages('');
const trialsOf = (number, ...ids) => ids.flatMap((id) => pagesOf(number)[id].trials);
const range = (from, to, step = 1) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, i) => from + i * step);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const lowest = (values, curve) => values.toSorted((a, b) => curve(a) - curve(b))[0];
const errorOf = (value, expected) => Math.abs(value / expected - 1);

/** The waves at the moment when the student measures them. */
const wavesOf = (trial) => new TankRun(trial.settings()).seconds(trial.stopAt?.() ?? 2.2).waves();

/** rad/mm along x and along y: the mean gradient of the lag, over a square round (x, y). */
function waveVector(waves, x, y, half) {
  const points = range(-half, half).flatMap((i) =>
    range(-half, half, 2).map((j) => [x + i, y + j]),
  );
  const rise = (right, up) =>
    mean(points.map(([a, b]) => wrapAngle(waves(a + right, b + up).lag - waves(a, b).lag)));
  return [rise(1, 0), rise(0, 1)];
}

/** The amplitude at an angle in degrees, on a circle round (x, y). */
const onCircle = (waves, x, y, radius) => (degrees) =>
  waves(x + radius * Math.cos(degrees * DEGREE), y + radius * Math.sin(degrees * DEGREE)).amplitude;

describe('the tank’s lessons', { tags: 'slow' }, () => {
  test.each([8, 9, 10, 11, 12])(
    '%i has sound tanks, which are settled when they are measured',
    (number) => {
      for (const { kind, trials = [] } of pagesOf(number)) {
        for (const trial of trials) {
          const { misplaced, isCoarse, settlingTime } = tank(trial.settings());
          expect([misplaced, isCoarse]).toEqual([[], false]);
          // A trial that the calipers freeze may stop 0.15 s early.
          const measuredAt =
            kind === 'measure' ? (trial.startAt ?? trial.stopAt() - 0.15) : Infinity;
          expect(measuredAt).toBeGreaterThan(settlingTime);
        }
      }
    },
  );

  test.each(trialsOf(8, 2))('a crest takes the key’s time between the lines at $label', (trial) => {
    const { frequency } = trial.settings();
    const [from, to] = trial.marks.map(({ at }) => Math.round(120 * at[0]));
    const waves = wavesOf(trial);
    const lags = range(from, to).map((x) => waves(x, 6).lag);
    const turn = lags.slice(1).reduce((sum, lag, i) => sum + wrapAngle(lag - lags[i]), 0);
    expect(errorOf(turn / (2 * Math.PI * frequency), trial.expected().elapsed)).toBeLessThan(0.02);
  });

  test.each([...trialsOf(8, 3), ...trialsOf(10, 1)])('$label has the key’s wavelength', (trial) => {
    const [k] = waveVector(wavesOf(trial), 65, 0, 40);
    expect(errorOf((2 * Math.PI) / k, trial.expected().wavelength)).toBeLessThan(0.01);
  });

  test.each(trialsOf(9, 2))('a beam at $label reflects at the key’s angle', (trial) => {
    const waves = wavesOf(trial);
    const [, [endX, endY]] = objectIn(trial.settings(), 'wall').points;
    const heading = Math.atan2(endY + 45, endX) / DEGREE + 90 - trial.expected().angle;
    const amplitudeAt = onCircle(waves, 0, -45, 125);
    const weakness = (at) => -mean(range(at - 12, at + 12).map(amplitudeAt));
    const [x, y] = [Math.cos, Math.sin].map((part) => 110 * part(heading * DEGREE));
    const [kx, ky] = waveVector(waves, x, y - 45, 10);
    expect(Math.abs(lowest(range(40, 125, 0.5), weakness) - heading)).toBeLessThan(3);
    expect(Math.abs(Math.atan2(ky, kx) / DEGREE - heading)).toBeLessThan(3);
  });

  test('the curved barrier’s waves are strongest near the key’s focus', () => {
    const waves = wavesOf(trialsOf(9, 5)[0]);
    const strongest = lowest(range(-60, 95), (x) => -waves(x, 0).amplitude);
    expect(Math.abs(100 - strongest - 65)).toBeLessThan(8);
  });

  test.each(trialsOf(10, 5))('waves at $label refract at the key’s angle', (trial) => {
    const waves = wavesOf(trial);
    for (const y of [0, 60]) {
      const [kx, ky] = waveVector(waves, 35, y, 25);
      expect(Math.abs(Math.atan2(ky, kx) / DEGREE - trial.expected().angle)).toBeLessThan(1);
    }
  });

  test.each([
    [
      9,
      0,
      [
        [0, -40],
        [-22, -60],
      ],
      [-80, -45],
    ],
    [
      9,
      4,
      [
        [68, 80],
        [95, 0],
      ],
      [-70, 0],
    ],
    [
      10,
      3,
      [
        [10, -60],
        [10, 0],
      ],
      [-100, -100],
    ],
    [10, 0, [[10, 0]], [-110, 0]],
  ])('lesson %i’s prediction %i stops before the waves arrive', (number, id, targets, [x, y]) => {
    const [trial] = trialsOf(number, id);
    const waves = new TankRun(trial.settings())
      .seconds(trial.stopAt() - 1 / trial.settings().frequency)
      .waves();
    for (const target of targets)
      expect(waves(...target).amplitude).toBeLessThan(0.15 * waves(x, y).amplitude);
  });

  test.each(trialsOf(11, 2, 4))(
    'the gap’s calm lines are at the key’s angle for $label',
    (trial) => {
      const { angle } = trial.expected();
      const amplitudeAt = onCircle(wavesOf(trial), -85, 0, 150);
      const calmest = lowest(range(0.6 * (angle / 2), 1.3 * (angle / 2), 0.25), amplitudeAt);
      expect(errorOf(2 * calmest, angle)).toBeLessThan(0.06);
      expect(amplitudeAt(calmest)).toBeLessThan(0.3 * amplitudeAt(0));
    },
  );

  test('a narrower gap gives weaker waves, which spread further', () => {
    const arcs = trialsOf(11, 1).map((trial) => onCircle(wavesOf(trial), -85, 0, 110));
    const [wide, middle, narrow] = arcs;
    const halfHeightAngle = (arc) => range(0, 90).find((at) => at === 90 || arc(at) < arc(0) / 2);
    expect(halfHeightAngle(narrow)).toBeGreaterThan(60);
    expect(halfHeightAngle(wide)).toBeLessThan(25);
    expect(narrow(0)).toBeLessThan(middle(0));
    expect(middle(0)).toBeLessThan(wide(0));
  });

  test.each(
    [2, 3].flatMap((id) => trialsOf(12, id).map((trial) => ({ ...trial, isCalm: id === 3 }))),
  )('the post of $label stands on its line', (trial) => {
    const [[left, y], [right]] = objectIn(trial.settings(), 'wall').points;
    const x = (left + right) / 2;
    expect(Math.abs(Math.hypot(x + 85, y + 38) - trial.expected().distance)).toBeLessThan(0.2);
    expect(Math.hypot(x + 85, y - 38)).toBeCloseTo(130, 0);
    // Just in front of the post, on the line from between the dippers.
    const [radius, angle] = [Math.hypot(x + 85, y) - 12, Math.atan2(y, x + 85) / DEGREE];
    const amplitudeAt = onCircle(wavesOf(trial), -85, 0, radius);
    const sign = trial.isCalm ? 1 : -1;
    const found = lowest(range(angle - 6, angle + 6, 0.25), (each) => sign * amplitudeAt(each));
    expect(Math.abs(found - angle)).toBeLessThan(2);
  });

  test('closer dippers have four calm lines, and then none', () => {
    const counts = trialsOf(12, 6).map((trial) => {
      const amplitudeAt = onCircle(wavesOf(trial), -85, 0, 100);
      const isCalm = (at) =>
        amplitudeAt(at) < Math.min(amplitudeAt(at - 1), amplitudeAt(at + 1), 0.4 * amplitudeAt(0));
      return range(-89, 89).filter(isCalm).length;
    });
    expect(counts).toEqual([4, 0]);
  });
});
