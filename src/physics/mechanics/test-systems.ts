/** Three systems to try integrators on. Each has unit mass, and constants of one. */
import { clamp } from '../numerics/scalar.ts';
import type { Acceleration, Motion } from './integrators.ts';

/** The orbit's angular momentum, whatever its start. From rest at r = 1 its eccentricity is 0.36. */
const ANGULAR_MOMENTUM = 0.8;

/** A motion may hold many particles, each with `dimensions` coordinates in a row. */
export interface TestSystem {
  readonly dimensions: 1 | 2;
  readonly accelerate: Acceleration;
  /** The position of the equilibrium on the phase plane. */
  readonly centre: number;
  energy(motion: Motion, particle: number): number;
  /** A particle's coordinates on the phase plane. For the orbit these are its distance, and the rate of that. */
  position(motion: Motion, particle: number): number;
  velocity(motion: Motion, particle: number): number;
  /** Puts a particle there. An orbiting one goes on the same bearing as particle 0, with its angular momentum. */
  place(motion: Motion, particle: number, position: number, velocity: number): void;
  /** The nearest start from which the true motion keeps coming round. */
  admit(position: number, velocity: number): [number, number];
}

const ON_A_LINE = {
  dimensions: 1,
  centre: 0,
  position: ({ x }, i) => x[i],
  velocity: ({ v }, i) => v[i],
  place({ x, v }, i, position, velocity) {
    x[i] = position;
    v[i] = velocity;
  },
} satisfies Partial<TestSystem>;

function radiusOf({ x }: Motion, i: number): number {
  return Math.hypot(x[2 * i], x[2 * i + 1]);
}

const oscillator: TestSystem = {
  ...ON_A_LINE,
  accelerate(a, x) {
    for (let i = 0; i < x.length; i++) a[i] = -x[i];
  },
  energy: ({ x, v }, i) => (x[i] ** 2 + v[i] ** 2) / 2,
  admit: (position, velocity) => [position, velocity],
};

const pendulum: TestSystem = {
  ...ON_A_LINE,
  accelerate(a, x) {
    for (let i = 0; i < x.length; i++) a[i] = -Math.sin(x[i]);
  },
  energy: ({ x, v }, i) => v[i] ** 2 / 2 + 2 * Math.sin(x[i] / 2) ** 2,
  admit(position, velocity) {
    // The pendulum needs a speed of 2·cos(x/2) to get over the top.
    const fastest = 1.9 * Math.cos(position / 2);
    return [position, clamp(velocity, -fastest, fastest)];
  },
};

const orbit: TestSystem = {
  dimensions: 2,
  centre: ANGULAR_MOMENTUM ** 2,
  accelerate(a, x) {
    for (let i = 0; i < x.length; i += 2) {
      const square = x[i] * x[i] + x[i + 1] * x[i + 1];
      const pull = square > 0 ? -1 / (square * Math.sqrt(square)) : 0;
      a[i] = pull * x[i];
      a[i + 1] = pull * x[i + 1];
    }
  },
  energy: (motion, i) =>
    (motion.v[2 * i] ** 2 + motion.v[2 * i + 1] ** 2) / 2 - 1 / radiusOf(motion, i),
  position: radiusOf,
  velocity(motion, i) {
    const { x, v } = motion;
    return (x[2 * i] * v[2 * i] + x[2 * i + 1] * v[2 * i + 1]) / radiusOf(motion, i);
  },
  place({ x, v }, i, radius, outward) {
    const bearing = i === 0 ? 0 : Math.atan2(x[1], x[0]);
    const sideways = (i === 0 ? ANGULAR_MOMENTUM : x[0] * v[1] - x[1] * v[0]) / radius;
    const [cos, sin] = [Math.cos(bearing), Math.sin(bearing)];
    x.set([radius * cos, radius * sin], 2 * i);
    v.set([outward * cos - sideways * sin, outward * sin + sideways * cos], 2 * i);
  },
  admit(position, velocity) {
    const radius = clamp(position, 0.42, 1.8);
    const fastest = 0.5 * Math.sqrt(2 / radius - (ANGULAR_MOMENTUM / radius) ** 2);
    return [radius, clamp(velocity, -fastest, fastest)];
  },
};

export const TEST_SYSTEMS = { oscillator, pendulum, orbit };
