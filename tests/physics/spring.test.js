import { expect, test } from 'vitest';
import { Resonance } from '../../src/physics/mechanics/resonance.ts';
import { resonanceGain, Spring, SPRING_STEP } from '../../src/physics/mechanics/spring.ts';
import { TurningPoints } from '../../src/physics/mechanics/turning-points.ts';

const DEFAULTS = {
  mass: 1,
  stiffness: 20,
  restLength: 0.6,
  drag: 0,
  gravity: 9.81,
  shortest: 0.05,
  longest: 20,
  shake: 0,
};

function run(spring, seconds, each) {
  for (let step = 1; step <= seconds / SPRING_STEP; step++) {
    spring.step();
    each?.(step * SPRING_STEP);
  }
}

test.each([
  [1, 20],
  [0.05, 300],
  [8, 25],
])('%f kg on %f N/m sags by mg/k, and bounces in 2π√(m/k)', (mass, stiffness) => {
  const period = 2 * Math.PI * Math.sqrt(mass / stiffness);
  const spring = new Spring({ ...DEFAULTS, mass, stiffness, drag: (4 * Math.PI) / period }, 0, 0);
  spring.place(0, -0.6);
  run(spring, 6 * period);
  expect(-spring.y - 0.6).toBeCloseTo((mass * 9.81) / stiffness, 9);
  expect(spring.energy).toBeCloseTo(0, 9);

  const free = new Spring({ ...DEFAULTS, mass, stiffness }, 0.1, 0);
  const turns = new TurningPoints();
  run(free, 3 * period, (time) => turns.watch(time, free.rise, free.vy));
  expect(turns.period / period).toBeCloseTo(1, 6);
});

test('with no drag a wild swing keeps its energy', () => {
  const spring = new Spring(DEFAULTS, 0.1, 1.2);
  const { energy } = spring;
  run(spring, 60);
  expect(spring.energy / energy).toBeCloseTo(1, 9);
});

test.each([1, 4])(
  'with a drag of %f /s, a sweep traces the damped oscillator’s curve to 1 %',
  (drag) => {
    const spring = new Spring({ ...DEFAULTS, drag, shake: 0.05 }, 0, 0);
    const resonance = new Resonance();
    spring.frequency = resonance.sweptFrequency(spring);
    run(spring, 200, () => resonance.watch(spring, true));
    expect(resonance.points.size).toBe(13);
    for (const [frequency, gain] of resonance.points) {
      const omega = 2 * Math.PI * frequency;
      const exact = 20 / Math.sqrt((20 - omega ** 2) ** 2 + (drag * omega) ** 2);
      expect(Math.abs(gain / exact - 1)).toBeLessThan(0.01);
      expect(resonanceGain(spring.setup, frequency)).toBeCloseTo(exact, 12);
    }
  },
);

test('a response that has not settled gives no point', () => {
  const spring = new Spring({ ...DEFAULTS, shake: 0.01 }, 0, 0);
  const resonance = new Resonance();
  spring.frequency = 0.6;
  run(spring, 60, () => resonance.watch(spring, false));
  expect([resonance.points.size, resonance.gain > 0]).toEqual([0, true]);
});

test('when the bounce is twice as fast as the sway they trade energy, and otherwise they do not', () => {
  /** The widest sway, and the highest bounce, in each period of the bounce. */
  const sizes = (stiffness) => {
    const spring = new Spring({ ...DEFAULTS, restLength: 0.9, stiffness }, 0.22, 0.035);
    const [sways, bounces] = [[], []];
    run(spring, 44, (time) => {
      const i = Math.floor(time / 1.1);
      sways[i] = Math.max(sways[i] ?? 0, Math.abs(spring.x));
      bounces[i] = Math.max(bounces[i] ?? 0, Math.abs(spring.length - 0.9 - 9.81 / stiffness));
    });
    return { sways: sways.slice(0, 40), bounces };
  };
  const { sways, bounces } = sizes(32.7);
  const widest = sways.findIndex((sway, i) => sway > 0.3 && sway > sways[i + 1]);
  expect(sways[widest]).toBeGreaterThan(6 * sways[0]);
  expect(bounces[widest]).toBeLessThan(0.22 / 2);
  expect(Math.min(...sways.slice(widest))).toBeLessThan(0.1);
  expect(Math.max(...bounces.slice(widest))).toBeGreaterThan(0.21);
  expect(Math.max(...sizes(70).sways)).toBeLessThan(0.07);
});

test('a stop takes away the radial velocity, and leaves the rest', () => {
  const setup = { ...DEFAULTS, shortest: 0.5, longest: 1.2 };
  const spring = new Spring(setup, 0, 0);
  spring.place(0, -1.3, 2, -3);
  expect([spring.length, spring.vx, spring.vy]).toEqual([1.2, 2, 0]);
  spring.place(0, -0.4, 2, 3);
  expect([spring.length, spring.vx, spring.vy]).toEqual([0.5, 2, 0]);

  spring.place(0.6, -0.6, 9, 4);
  let [{ energy }, gained, outside] = [spring, 0, 0];
  run(spring, 10, () => {
    gained = Math.max(gained, spring.energy - energy);
    outside = Math.max(outside, spring.length - 1.2, 0.5 - spring.length);
    ({ energy } = spring);
  });
  expect(outside).toBeLessThan(1e-12);
  expect(gained).toBeLessThan(1e-4);
});
