import { expect, test } from 'vitest';
import { swingGrowth, tongue } from '../../src/physics/mechanics/swing-stability.ts';
import { Swing, SWING_STEP } from '../../src/physics/mechanics/swing.ts';
import { TurningPoints } from '../../src/physics/mechanics/turning-points.ts';
import { fitLine } from '../../src/physics/numerics/line-fit.ts';

const DEFAULTS = { length: 2, stroke: 0.1, pump: 2, drag: 0.02 };

/** Calls `each` with the time after every step. */
function run(swing, seconds, each) {
  const turns = new TurningPoints();
  for (let step = 1; step <= seconds / SWING_STEP; step++) {
    swing.step();
    turns.watch(step * SWING_STEP, swing.angle, swing.angularVelocity);
    each?.(step * SWING_STEP, turns);
  }
  return turns;
}

/** 1/s, fitted to the turning points from 60 s to 200 s of a swing that stays tiny. */
function measuredGrowth(setup) {
  const [times, sizes] = [[], []];
  run(new Swing(setup, 1e-12), 200, (time, { latest }) => {
    if (time < 60 || Math.log(latest) === sizes.at(-1)) return;
    times.push(time);
    sizes.push(Math.log(latest));
  });
  return fitLine(times, sizes).slope;
}

// The rates are from averaging: ¾·(ΔL/L)·ω − c/2 on the resonance at a pump of 2, and −c/2 elsewhere.
test.each([
  [2, 0.0731],
  [1, -0.01],
  [1.5, -0.01],
  [3, -0.01],
])('with a pump of %f, small swings grow at %f /s, in the run and in theory', (pump, rate) => {
  expect(Math.abs(measuredGrowth({ ...DEFAULTS, pump }) - rate)).toBeLessThan(1e-4);
  expect(Math.abs(swingGrowth({ ...DEFAULTS, pump }) - rate)).toBeLessThan(1e-4);
});

// The exact ratio is 2K/π, where K is the complete elliptic integral of the first kind at the modulus sin
// 45°.
test('unpumped and without drag, the period from 90° is 1.18034 times that of a small swing', () => {
  const periodFrom = (angle) => run(new Swing({ ...DEFAULTS, pump: 0, drag: 0 }, angle), 12).period;
  const small = 2 * Math.PI * Math.sqrt(2 / 9.81);
  expect(periodFrom(1e-4)).toBeCloseTo(small, 6);
  expect(periodFrom(Math.PI / 2) / small).toBeCloseTo(1.18034, 5);
});

test('it swings at half the frequency of the pumping, even when that is a little off', () => {
  const { period } = run(new Swing({ ...DEFAULTS, pump: 2.04 }, 1e-9), 120);
  expect(period).toBeCloseTo((2 / 2.04) * 2 * Math.PI * Math.sqrt(2 / 9.81), 4);
});

test('pumping cannot start a swing from rest', () => {
  const swing = new Swing({ ...DEFAULTS, stroke: 0.4 }, 0);
  run(swing, 30);
  expect(swing.angle).toBe(0);
});

test('the first tongue has the tip and the width that averaging gives', () => {
  const rows = tongue(DEFAULTS, 1, 0.1);
  const own = Math.sqrt(9.81 / 2);
  // Growth at ¾·(ΔL/L)·ω must beat c/2.
  expect(Math.abs(rows[0][0] - (2 * 0.01) / (0.75 * own))).toBeLessThan(0.0005);
  const half = 2 * Math.sqrt((0.75 * 0.05) ** 2 - (0.01 / own) ** 2);
  expect(rows.at(-1)).toEqual([0.1, expect.closeTo(2 - half, 2), expect.closeTo(2 + half, 2)]);
});

test.each([
  [1, 0],
  [1, 0.02],
  [2, 0.02],
  [5, 0.3],
])('the map for %f m and a drag of %f parts growing swings from dying ones', (length, drag) => {
  const setup = { ...DEFAULTS, length, drag };
  const tongues = [1, 2, 3]
    .map((order) => tongue(setup, order, 0.4))
    .filter((rows) => rows.length > 0);
  expect(tongues.length > 0).toBe(drag < 0.3);
  for (const rows of tongues) {
    const [stroke, slowest, fastest] = rows.at(-1);
    const margin = (fastest - slowest) / 20;
    const pumps = [slowest - margin, slowest + margin, fastest - margin, fastest + margin];
    expect(pumps.map((pump) => swingGrowth({ ...setup, stroke, pump }) > 0)).toEqual([
      false,
      true,
      true,
      false,
    ]);
  }
});

test('the map misses no rate at which the longest stroke makes the shortest swing grow', () => {
  const setup = { ...DEFAULTS, length: 1, stroke: 0.4 };
  const edges = [1, 2, 3].map((order) => tongue(setup, order, 0.4).at(-1) ?? []);
  const pumps = Array.from({ length: 1950 }, (_, i) => 0.1 + i / 500);
  const unmapped = (pump) =>
    !edges.some(([, slowest, fastest]) => pump > slowest && pump < fastest);
  expect(pumps.filter((pump) => swingGrowth({ ...setup, pump }) > 0).filter(unmapped)).toEqual([]);
});

test('standing at the bottom feeds it, standing at the ends drains it, and the rider never jumps', () => {
  const sizeAfter = (sign) => {
    const swing = new Swing({ ...DEFAULTS, pump: 0, stroke: 0.2 }, 0.2);
    let [posture, length, fastest] = [undefined, 2, 0];
    const turns = run(swing, 12, () => {
      const wanted = sign * Math.sign(swing.angle * swing.angularVelocity);
      if (wanted !== posture) swing.setPosture((posture = wanted));
      fastest = Math.max(fastest, Math.abs(swing.lengthAt(0) - length) / SWING_STEP);
      length = swing.lengthAt(0);
    });
    expect(fastest).toBeLessThan(2.5);
    return turns.latest;
  };
  expect(sizeAfter(1)).toBeGreaterThan(0.6);
  expect(sizeAfter(-1)).toBeLessThan(0.05);
});
