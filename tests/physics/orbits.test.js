import { describe, expect, test } from 'vitest';
import { Wedges } from '../../src/experiments/orbits/wedges.ts';
import { Bodies, WALL_RADIUS } from '../../src/physics/mechanics/bodies.ts';
import {
  coldDisc,
  figureOfEight,
  cluster,
  sunAndPlanet,
  swarm,
} from '../../src/physics/mechanics/initial-conditions.ts';
import { METHODS } from '../../src/physics/mechanics/integrators.ts';

const PURE = { gravity: 1, drag: 0, walls: false, clamp: false, nearest: 0.05, farthest: 20 };
const energyOf = (bodies) => bodies.kineticEnergy + bodies.potentialEnergy;
const atRest = (x, mass = 1) => ({ mass, x, y: 0, vx: 0, vy: 0 });

function run(bodies, time, steps, each, method = 'symplectic4') {
  for (let step = 1; step <= steps; step++) {
    bodies.step(method, time / steps);
    each?.((time * step) / steps);
  }
  return bodies;
}

describe('Kepler’s laws', () => {
  /** The planet's place from the sun. */
  const fromSun = ({ motion: { x } }) => [x[0] - x[2], x[1] - x[3]];

  test('the orbit is an ellipse, with the sun at a focus', () => {
    const bodies = new Bodies(PURE, sunAndPlanet(6, 0.65));
    const axis = fromSun(bodies)[0] / 1.65;
    let worst = 0;
    run(bodies, 6, 12_000, () => {
      const [x, y] = fromSun(bodies);
      worst = Math.max(
        worst,
        Math.abs(Math.hypot(x, y) + Math.hypot(x - 2 * axis * 0.65, y) - 2 * axis),
      );
    });
    expect(worst).toBeLessThan(1e-8);
  });

  test('it sweeps equal areas in equal times, which add up to the ellipse', () => {
    const bodies = new Bodies(PURE, sunAndPlanet(6, 0.65));
    const axis = fromSun(bodies)[0] / 1.65;
    const wedges = new Wedges(bodies, 0.0005);
    for (let wedge = 0; wedge < 12; wedge++) {
      run(bodies, 0.5, 1000, () => wedges.watch());
      expect(wedges.latest).toBeCloseTo((Math.PI * axis ** 2 * Math.sqrt(1 - 0.65 ** 2)) / 12, 6);
    }
  });

  test.each([
    [1, 0.8, 0.7],
    [1, 2, 0.6],
    [3.5, 1.3, 1.2],
  ])('with G = %f, from %f at a speed of %f, T² = 4π²a³/G(M + m)', (gravity, distance, speed) => {
    const bodies = new Bodies({ ...PURE, gravity }, [
      { ...atRest(distance, 0.2), vy: speed },
      atRest(0),
    ]);
    let [nearest, farthest, last, period] = [Infinity, 0, 0, undefined];
    run(bodies, 20, 40_000, (time) => {
      const [x, y] = fromSun(bodies);
      [nearest, farthest] = [
        Math.min(nearest, Math.hypot(x, y)),
        Math.max(farthest, Math.hypot(x, y)),
      ];
      if (last < 0 && y >= 0) period ??= time - (0.0005 * y) / (y - last);
      last = y;
    });
    expect(
      (period ** 2 * gravity * 1.2) / ((nearest + farthest) / 2) ** 3 / (4 * Math.PI ** 2),
    ).toBeCloseTo(1, 5);
  });
});

// The orbit is Moore's (1993), proved by Chenciner and Montgomery (2000). Its period is the one quoted in
// mechanics/initial-conditions.ts, and its energy follows from the starting values there.
test('the figure of eight closes after 6.32591398, and each body follows the next', () => {
  const bodies = new Bodies(PURE, figureOfEight());
  const [x, v] = [[...bodies.motion.x], [...bodies.motion.v]];
  const near = (values) => values.map((value) => expect.closeTo(value, 6));
  run(bodies, 6.32591398 / 3, 4000);
  expect([...bodies.motion.x]).toEqual(near([...x.slice(4), ...x.slice(0, 4)]));
  run(bodies, (2 * 6.32591398) / 3, 8000);
  expect([...bodies.motion.x, ...bodies.motion.v]).toEqual(near([...x, ...v]));
  expect(energyOf(bodies)).toBeCloseTo(-1.28714199, 7);
});

test.each([1, -1])('with G = %i a crowd keeps its momentum and its angular momentum', (gravity) => {
  const unequal = coldDisc(40, 7).map((body, i) => ({ ...body, mass: body.mass * (1 + (i % 3)) }));
  const bodies = new Bodies({ ...PURE, gravity }, unequal);
  const before = [...bodies.momentum, bodies.angularMomentum()];
  run(bodies, 5, 1000);
  expect([...bodies.momentum, bodies.angularMomentum()]).toEqual(
    before.map((value) => expect.closeTo(value, 12)),
  );
});

test('the clamp holds the force beyond both limits, and the energy allows for it', () => {
  const laws = { ...PURE, clamp: true, nearest: 0.2, farthest: 1 };
  for (const [distance, pull] of [
    [0.05, 25],
    [0.5, 4],
    [3, 1],
  ]) {
    const { motion } = run(new Bodies(laws, [atRest(0, 5), atRest(distance, 1)]), 1e-6, 1);
    expect([motion.v[0], motion.v[2]].map((v) => v / 1e-6)).toEqual([
      expect.closeTo(pull, 5),
      expect.closeTo(-5 * pull, 5),
    ]);
  }
  const bodies = new Bodies(laws, [atRest(0), { ...atRest(2), vy: 0.1 }]);
  const before = energyOf(bodies);
  let worst = 0;
  run(bodies, 6, 20_000, () => (worst = Math.max(worst, Math.abs(energyOf(bodies) - before))));
  expect(worst).toBeLessThan(1e-4);
});

test('two bodies on one spot do not pull each other, and both pull a third', () => {
  const bodies = run(new Bodies(PURE, [atRest(0, 1), atRest(0, 2), atRest(1, 4)]), 1e-6, 1);
  expect([0, 2, 4].map((at) => bodies.motion.v[at] / 1e-6)).toEqual(
    [4, 4, -3].map((pull) => expect.closeTo(pull, 5)),
  );
  expect(bodies.clamped).toBe(false);
});

test('drag slows a body exponentially, and the wall turns it back at the same speed', () => {
  const thrown = { ...atRest(0), vx: 3, vy: 4 };
  expect(run(new Bodies({ ...PURE, drag: 0.5 }, [thrown]), 2, 100).motion.v[0]).toBeCloseTo(
    3 / Math.E,
    12,
  );
  const bodies = new Bodies({ ...PURE, walls: true }, [{ ...thrown, x: 1 }]);
  let farthest = 0;
  run(bodies, 10, 2000, () => (farthest = Math.max(farthest, Math.hypot(...bodies.motion.x))));
  // It is turned within a step of the wall.
  expect(farthest).toBeLessThanOrEqual(WALL_RADIUS + 5 * 0.005);
  expect(Math.hypot(...bodies.motion.v)).toBeCloseTo(5, 12);
});

test('bounces off the wall keep a crowd’s energy', () => {
  const bodies = new Bodies({ ...PURE, gravity: -1, clamp: true, walls: true }, cluster(40, 1));
  const before = energyOf(bodies);
  expect(energyOf(run(bodies, 20, 2000, undefined, 'symplectic2')) / before).toBeCloseTo(1, 2);
});

describe.each(METHODS)('by %s', (method) => {
  test.each([0, 1e-300, 1e-9, 1e-3, 1])(
    'two bodies that fall together from %f apart stay finite',
    (gap) => {
      for (const changes of [
        {},
        { gravity: -10 },
        { gravity: 10, walls: true },
        { clamp: true, farthest: 0.01 },
      ]) {
        const bodies = run(
          new Bodies({ ...PURE, ...changes }, [atRest(0), atRest(gap), atRest(gap)]),
          2,
          200,
          undefined,
          method,
        );
        const numbers = [
          ...bodies.motion.x,
          ...bodies.motion.v,
          energyOf(bodies),
          bodies.angularMomentum(),
        ];
        expect(numbers.filter((value) => !Number.isFinite(value))).toEqual([]);
      }
    },
  );
});

test('attraction gathers a disc into clusters, and repulsion spaces bodies evenly', () => {
  const gaps = ({ count, motion: { x } }) =>
    Array.from({ length: count }, (_, i) => {
      const others = Array.from({ length: count }, (_, j) =>
        j === i ? Infinity : Math.hypot(x[2 * i] - x[2 * j], x[2 * i + 1] - x[2 * j + 1]),
      );
      return Math.min(...others);
    }).sort((a, b) => a - b);
  const disc = new Bodies({ ...PURE, clamp: true, drag: 0.05 }, coldDisc(300, 1));
  const usualGap = gaps(disc)[150];
  expect(gaps(run(disc, 7.5, 500, undefined, 'symplectic2'))[150]).toBeLessThan(0.6 * usualGap);

  const charges = new Bodies(
    { ...PURE, gravity: -1, clamp: true, drag: 0.5, walls: true },
    cluster(60, 1),
  );
  const spaced = gaps(run(charges, 40, 2000, undefined, 'symplectic2'));
  expect(spaced[0]).toBeGreaterThan(0.6 * spaced[30]);
});

test('a pinned attractor stays put while its particles orbit it', () => {
  const bodies = run(new Bodies({ ...PURE, clamp: true }, swarm(30, 1)), 12, 3000);
  const { x } = bodies.motion;
  expect([x[0], x[1]]).toEqual([0, 0]);
  for (let i = 1; i <= 30; i++)
    expect(Math.hypot(x[2 * i], x[2 * i + 1])).toBeLessThan(WALL_RADIUS);
});
