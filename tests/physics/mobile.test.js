import { expect, test } from 'vitest';
import { specs } from '../../src/experiments/mobile/settings.ts';
import { MobilePair } from '../../src/experiments/mobile/pair.ts';
import { withScene } from '../../src/core/scenes.ts';
import { readArms, withoutArm, writeArms } from '../../src/physics/mechanics/arms.ts';
import { Linkage } from '../../src/physics/mechanics/linkage.ts';
import { Mobile, MOBILE_STEP } from '../../src/physics/mechanics/mobile.ts';
import { TurningPoints } from '../../src/physics/mechanics/turning-points.ts';

const build = (code) => new Mobile(new Linkage(readArms(code)));

function run(mobile, seconds, each) {
  for (let step = 1; step <= seconds / MOBILE_STEP; step++) {
    mobile.step();
    if (step % 8 === 0) each?.(step * MOBILE_STEP);
  }
}

function pairIn(scene) {
  const { arms, startAngle, lowerAngle } = withScene(specs, { scene });
  const pair = new MobilePair(new Linkage(readArms(arms)));
  pair.release(
    pair.first.angles.map((_, i) => ((i === 0 ? startAngle : lowerAngle) * Math.PI) / 180),
  );
  return pair;
}

test.each(['mobile', 'double', 'triple'])(
  'the scene %s holds its energy to 10⁻¹² for 60 s, while its twin parts',
  (scene) => {
    const pair = pairIn(scene);
    expect(pair.separation).toBeCloseTo(0.001, 9);
    let worst = 0;
    run(pair, 60, () => (worst = Math.max(worst, pair.energyError)));
    expect(worst).toBeLessThan(1e-12);
    expect(pair.partedAfter).toBeLessThan(25);
  },
);

test.each([1, -1])('two equal masses on equal rods have the mode ω² = (2 − %i·√2)·g/ℓ', (sign) => {
  const mobile = build('0-1.3-0.7_1-1.3-0.7');
  mobile.release([1e-5, sign * Math.SQRT2 * 1e-5]);
  const turns = new TurningPoints();
  run(mobile, 9, (time) => turns.watch(time, mobile.angles[0], mobile.rates[0]));
  expect((2 * Math.PI) / turns.steadyPeriod).toBeCloseTo(
    Math.sqrt(((2 - sign * Math.SQRT2) * 9.81) / 0.7),
    5,
  );
  expect(mobile.angles[1] / mobile.angles[0]).toBeCloseTo(sign * Math.SQRT2, 5);
});

test('in a normal mode the twin keeps with it', () => {
  const pair = pairIn('together');
  run(pair, 20);
  expect(pair.separation).toBeLessThan(0.005);
});

test('a lopsided mobile hangs still at zero energy, and its energy is that of its masses', () => {
  const code = '0-2-1_0-0.4-0.6_1-0.3-0.5_1-1-0.2_1-0.7-0.9_2-0.2-0.3_4-0.5-0.5';
  const mobile = build(code);
  mobile.release(mobile.angles);
  run(mobile, 1);
  mobile.locate();
  const [restXs, restYs] = [[...mobile.xs], [...mobile.ys]];
  const sum = (term) => readArms(code).reduce((total, { mass }, i) => total + mass * term(i), 0);
  expect([mobile.energy, sum((i) => restXs[i])]).toEqual([0, expect.closeTo(0, 12)]);

  mobile.release([0.9, -0.5, 2, 1.2], [1, -2, 0.5, 3]);
  const [before, now, after] = [0, 1, 2].map(() => {
    mobile.step();
    mobile.locate();
    return { xs: [...mobile.xs], ys: [...mobile.ys] };
  });
  const speed = (i) =>
    Math.hypot(after.xs[i] - before.xs[i], after.ys[i] - before.ys[i]) / (2 * MOBILE_STEP);
  expect(
    sum((i) => speed(i) ** 2 / 2 + 9.81 * (now.ys[i] - restYs[i])) / mobile.energy,
  ).toBeCloseTo(1, 5);
});

test('the wildest mobile allowed stays finite, and close to its energy', () => {
  const mobile = build('0-0.1-0.1_1-0.1-0.1_2-0.1-1.5_3-0.1-0.1_4-5-1.5_5-5-1.5');
  mobile.release([3, 3.1, 3, 2.9, 3, 3.1], [8, -8, 8, -8, 8, -8]);
  const { energy } = mobile;
  run(mobile, 4);
  expect(mobile.energy / energy).toBeCloseTo(1, 5);
});

test('a dragged mass comes to the finger, or as near as its rods reach', () => {
  const mobile = build('0-1-1_1-1-1_2-1-0.5');
  for (const [x, y, expected] of [
    [0.8, 0.4, [0.8, 0.4]],
    [-30, 0, [-2, 0]],
  ]) {
    for (let move = 0; move < 4; move++) mobile.drag(1, x, y);
    mobile.locate();
    expect([mobile.xs[1], mobile.ys[1]]).toEqual(expected.map((value) => expect.closeTo(value, 1)));
  }
  expect(mobile.rates.map(Math.abs)).toEqual([0, 0, 0]);
});

test('a mobile is written and read back, and an arm goes with all that hangs from it', () => {
  const code = '0-1-1_0-2-0.5_1-0.3-0.4_2-0.25-1.5_3-5-0.1';
  expect(writeArms(readArms(code))).toBe(code);
  expect(writeArms(withoutArm(readArms(code), 0))).toBe('0-2-0.5_1-0.25-1.5');
  expect(readArms('0-0,5-1')).toEqual([{ parent: -1, mass: 0.5, length: 1 }]);
});

test.each([
  '',
  '0-1',
  '1-1-1',
  '0-1-1_5-1-1',
  '0-0-1',
  '0-1-9',
  '0-1..2-1',
  '0-1-1_'.repeat(4).slice(0, -1),
  '<b>',
])('“%s” is no mobile', (code) => expect(readArms(code)).toBeUndefined());
