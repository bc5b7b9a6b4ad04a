import { describe, expect, test } from 'vitest';
import {
  convergenceOf,
  advanceExactly,
  startedAt,
  traceLap,
} from '../../src/physics/mechanics/convergence.ts';
import { GaussLegendre } from '../../src/physics/mechanics/gauss-legendre.ts';
import { COSTS, METHODS, Motion } from '../../src/physics/mechanics/integrators.ts';
import { TEST_SYSTEMS } from '../../src/physics/mechanics/test-systems.ts';
import { Integration } from '../../src/physics/mechanics/integration.ts';

const { oscillator, orbit } = TEST_SYSTEMS;
// Each method's order in theory.
const ORDERS = { euler: 1, rk4: 4, symplectic1: 1, symplectic2: 2, symplectic4: 4, symplectic6: 6 };
const SYMPLECTIC = METHODS.filter((method) => method.startsWith('symplectic'));

function run(method, dt, steps, system = oscillator, start = [1, 0]) {
  const integration = new Integration(system, method, start, 0.05);
  for (let step = 0; step < steps; step++) integration.step(dt);
  return integration;
}

describe('on x″ = −x', () => {
  test.each([0.01, 0.1, 0.5])(
    'Euler multiplies energy and area by 1 + dt² in each step of %f',
    (dt) => {
      const { energy, area } = run('euler', dt, 50);
      expect(energy / (0.5 * (1 + dt ** 2) ** 50)).toBeCloseTo(1, 12);
      expect(area / (1 + dt ** 2) ** 50).toBeCloseTo(1, 10);
    },
  );

  test('RK4 multiplies them by 1 − dt⁶/72 + dt⁸/576', () => {
    const { energy, area } = run('rk4', 0.8, 100);
    const expected = (1 - 0.8 ** 6 / 72 + 0.8 ** 8 / 576) ** 100;
    expect([2 * energy, area]).toEqual([
      expect.closeTo(expected, 12),
      expect.closeTo(expected, 10),
    ]);
  });

  test('the first symplectic method keeps (x² + v²)/2 + xv·dt/2 to rounding', () => {
    const integration = run('symplectic1', 0.3, 0);
    for (let step = 0; step < 2000; step++) {
      integration.step(0.3);
      const [[x], [v]] = [integration.motion.x, integration.motion.v];
      expect(Math.abs((x * x + v * v) / 2 + (x * v * 0.3) / 2 - 0.5)).toBeLessThan(1e-13);
    }
  });

  test.each(METHODS)('halving the step shows the order of %s', (method) => {
    const error = (steps) => {
      const { x, v } = run(method, 1 / steps, steps).motion;
      return Math.hypot(x[0] - Math.cos(1), v[0] + Math.sin(1));
    };
    const steps = ORDERS[method] > 1 ? 10 : 100;
    expect(Math.log2(error(steps) / error(2 * steps))).toBeCloseTo(ORDERS[method], 1);
  });

  test('a run that blows up stops while its numbers are finite', () => {
    const { ranAway, energy, area } = run('euler', 1, 5000);
    expect([ranAway, Number.isFinite(energy), Number.isFinite(area)]).toEqual([true, true, true]);
  });
});

describe.each(Object.entries(TEST_SYSTEMS))('on the %s', (name, system) => {
  const start = name === 'pendulum' ? [2.3, 0] : [1, 0];

  test.each(SYMPLECTIC)('%s keeps the patch’s area, however far it is drawn out', (method) => {
    const { area, torn } = run(method, 0.1, 3000, system, start);
    expect(torn).toBe(false);
    expect(Math.abs(area - 1)).toBeLessThan(5e-5);
  });

  test.each(METHODS)('the graph of error against step has the slope of %s', (method) => {
    expect(Math.abs(convergenceOf(system, start, method).order - ORDERS[method])).toBeLessThan(
      0.15,
    );
  });

  test('every start that is admitted comes round again', () => {
    for (const wanted of [
      [3, 3],
      [-3, 3],
      [0.2, -3],
    ]) {
      const admitted = system.admit(...wanted);
      let last;
      traceLap(
        system,
        admitted,
        (motion) => (last = [system.position(motion, 0), system.velocity(motion, 0)]),
      );
      expect(Math.hypot(last[0] - admitted[0], last[1] - admitted[1])).toBeLessThan(0.12);
    }
  });
});

test('the true motion is true: a cosine, and an orbit that closes after Kepler’s period', () => {
  const bob = startedAt(oscillator, [1, 0]);
  advanceExactly(bob, 100);
  expect(Math.abs(bob.x[0] - Math.cos(100))).toBeLessThan(1e-12);
  const planet = startedAt(orbit, [1, 0]);
  advanceExactly(planet, 2 * Math.PI * (2 - 0.8 ** 2) ** -1.5);
  expect(Math.hypot(planet.x[0] - 1, planet.x[1])).toBeLessThan(1e-12);
});

test('at steps far too long for an orbit, a symplectic patch either keeps its area or is called torn', () => {
  const integrations = SYMPLECTIC.flatMap((method) =>
    [0.3, 0.5, 0.7, 1].map((dt) => run(method, dt, 300, orbit)),
  );
  expect(integrations.some(({ torn }) => torn)).toBe(true);
  expect(
    integrations
      .filter(({ torn, area }) => !torn && Math.abs(area - 1) > 0.005)
      .map(({ area }) => area),
  ).toEqual([]);
});

test.each(METHODS)('%s works out the forces as often as it is said to', (method) => {
  let calls = 0;
  new Motion(1, () => calls++).step(method, 0.1);
  expect(calls).toBe(COSTS[method]);
});

test('Gauss–Legendre is of sixth order, and halves a step that is too long for it', () => {
  const error = (steps) => {
    const state = Float64Array.of(1, 0);
    const stepper = new GaussLegendre(state, (into, [x, v]) => into.set([v, -x]));
    stepper.restart();
    for (let step = 0; step < steps; step++) stepper.step(20 / steps);
    return Math.hypot(state[0] - Math.cos(20), state[1] + Math.sin(20));
  };
  expect(Math.log2(error(160) / error(320))).toBeCloseTo(6, 1);
  expect(error(1)).toBeLessThan(1e-6);
});
