/**
 * Point masses in a plane, under F = G·m₁m₂/r². Units are arbitrary, and a negative G repels.
 *
 * Three options are not part of that law: limits on r, drag, and a wall.
 */
import { Motion, type Method } from './integrators.ts';
import { sumPotentials, sumPulls } from './pair-sums.ts';

/** The wall is a circle about the origin. */
export const WALL_RADIUS = 1.9;
/** Even with no clamp r counts as at least this, so that two bodies on one spot stay finite. */
const NEAREST = 1e-6;

export interface Laws {
  /** G */
  readonly gravity: number;
  /** The damping rate: each step multiplies the velocities by exp(−drag × dt). */
  readonly drag: number;
  readonly walls: boolean;
  /** Whether r is clamped between `nearest` and `farthest`. If `nearest` is the larger, r is `nearest`. */
  readonly clamp: boolean;
  readonly nearest: number;
  readonly farthest: number;
}

export interface Body {
  readonly mass: number;
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
  /** A pinned body pulls the others, and stays where it is put. */
  readonly pinned?: boolean;
}

export class Bodies {
  masses = new Float64Array(0);
  /** Each body's x and y, in turn. */
  motion!: Motion;
  /** The indices of the bodies that are pinned or held. */
  readonly fixed = new Set<number>();
  /** Whether a limit on r has yet made any difference. */
  clamped = false;

  constructor(
    public laws: Laws,
    bodies: readonly Body[],
  ) {
    this.add(bodies);
  }

  get count(): number {
    return this.masses.length;
  }

  get kineticEnergy(): number {
    const { v } = this.motion;
    return (
      this.masses.reduce((sum, mass, i) => sum + mass * (v[2 * i] ** 2 + v[2 * i + 1] ** 2), 0) / 2
    );
  }

  /** The potential energy of the clamped law, whose force is constant beyond either limit. */
  get potentialEnergy(): number {
    return -this.laws.gravity * sumPotentials(this.motion.x, this.masses, this.near, this.far);
  }

  get momentum(): [number, number] {
    const along = (axis: number): number =>
      this.masses.reduce((sum, mass, i) => sum + mass * this.motion.v[2 * i + axis], 0);
    return [along(0), along(1)];
  }

  /** The centre of mass, along axis 0 or 1. */
  centre(axis: number): number {
    const { masses, motion } = this;
    let [moment, total] = [0, 0];
    for (let i = 0; i < masses.length; i++) {
      moment += masses[i] * motion.x[2 * i + axis];
      total += masses[i];
    }
    return moment / total;
  }

  /** Anticlockwise, about (aboutX, aboutY). */
  angularMomentum(aboutX: number = 0, aboutY: number = 0): number {
    const { x, v } = this.motion;
    return this.masses.reduce(
      (sum, mass, i) =>
        sum + mass * ((x[2 * i] - aboutX) * v[2 * i + 1] - (x[2 * i + 1] - aboutY) * v[2 * i]),
      0,
    );
  }

  /** A copy of one body, as it is now. */
  at(i: number): Body {
    const { masses, motion, fixed } = this;
    const [[x, y], [vx, vy]] = [motion.x.subarray(2 * i), motion.v.subarray(2 * i)];
    return { mass: masses[i], x, y, vx, vy, pinned: fixed.has(i) };
  }

  add(bodies: readonly Body[]): void {
    const { count, motion: old } = this;
    this.masses = Float64Array.of(...this.masses, ...bodies.map(({ mass }) => mass));
    this.motion = new Motion(2 * this.count, (a, x) => this.accelerate(a, x));
    if (count > 0) {
      this.motion.x.set(old.x);
      this.motion.v.set(old.v);
    }
    bodies.forEach(({ x, y, vx, vy, pinned }, i) => {
      this.place(count + i, x, y, vx, vy);
      if (pinned) this.fixed.add(count + i);
    });
  }

  place(body: number, x: number, y: number, vx: number = 0, vy: number = 0): void {
    this.motion.x.set([x, y], 2 * body);
    this.motion.v.set([vx, vy], 2 * body);
  }

  step(method: Method, dt: number): void {
    const { drag, walls } = this.laws;
    const { v } = this.motion;
    this.motion.step(method, dt);
    if (drag > 0) {
      const kept = Math.exp(-drag * dt);
      for (let i = 0; i < v.length; i++) v[i] *= kept;
    }
    if (walls) this.keepInsideWall();
  }

  private get near(): number {
    return this.laws.clamp ? this.laws.nearest : NEAREST;
  }

  private get far(): number {
    return this.laws.clamp ? Math.max(this.laws.farthest, this.near) : Infinity;
  }

  private accelerate(a: Float64Array, x: Float64Array): void {
    const { gravity } = this.laws;
    if (sumPulls(a, x, this.masses, this.near, this.far)) this.clamped = true;
    for (let i = 0; i < a.length; i++) a[i] *= gravity;
    for (const i of this.fixed) a[2 * i] = a[2 * i + 1] = 0;
  }

  /** Turns back the bodies that have reached the wall. */
  keepInsideWall(): void {
    const { x, v } = this.motion;
    for (let i = 0; i < x.length; i += 2) {
      const radius = Math.sqrt(x[i] * x[i] + x[i + 1] * x[i + 1]);
      if (radius <= WALL_RADIUS) continue;
      const across = x[i] / radius;
      const up = x[i + 1] / radius;
      // Moving a body would change its energy, so only one that is well outside is brought in.
      if (radius > 1.05 * WALL_RADIUS) {
        x[i] = WALL_RADIUS * across;
        x[i + 1] = WALL_RADIUS * up;
      }
      const outward = Math.max(0, v[i] * across + v[i + 1] * up);
      v[i] -= 2 * outward * across;
      v[i + 1] -= 2 * outward * up;
    }
  }
}
