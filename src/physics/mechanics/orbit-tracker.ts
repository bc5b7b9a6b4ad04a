/**
 * Measures orbits from the motion, with no use of Kepler's laws. A body's period is the time in which
 * its bearing from its centre turns through 2π. Its semi-major axis is the mean of its least and
 * greatest distances from that centre in the same turn.
 */
import { WALL_RADIUS, type Bodies } from './bodies.ts';

/** A body is another's centre if it gives this share of the gravitational potential there. */
const DOMINANT = 0.75;
/** rad. A bearing that changes by more in one step has not been followed, so its turn is discarded. */
const MAX_ANGLE_STEP = 1;
/** A body that takes this many times as long as in its last turn has left that orbit. */
const OVERDUE = 1.5;

export interface Orbit {
  readonly period: number;
  readonly semiMajorAxis: number;
  /** The M of T² = 4π²a³/GM: the mass of the centre, plus the body's own unless the centre is pinned. */
  readonly totalMass: number;
}

/** Kepler's third law. */
export function keplerPeriod(semiMajorAxis: number, gravity: number, totalMass: number): number {
  return 2 * Math.PI * Math.sqrt(semiMajorAxis ** 3 / (gravity * totalMass));
}

/** The body that dominates the pull on this one, or −1 if none does. */
function centreOf({ masses, motion: { x } }: Bodies, body: number): number {
  let [centre, deepest, sum] = [-1, 0, 0];
  for (let i = 0; i < masses.length; i++) {
    if (i === body) continue;
    const dx = x[2 * i] - x[2 * body];
    const dy = x[2 * i + 1] - x[2 * body + 1];
    const depth = masses[i] / Math.sqrt(dx * dx + dy * dy);
    sum += depth;
    if (depth > deepest) [centre, deepest] = [i, depth];
  }
  return deepest >= DOMINANT * sum ? centre : -1;
}

/** Follows one body round its centre. */
class Turn {
  orbit: Orbit | undefined;

  private x = NaN;
  private y = NaN;
  private angle = 0;
  private time = 0;
  private least = Infinity;
  private greatest = 0;

  constructor(readonly totalMass: number) {}

  /** Takes the body's position relative to its centre, `dt` after the last. */
  watch(x: number, y: number, dt: number): void {
    const swept = Math.atan2(this.x * y - this.y * x, this.x * x + this.y * y);
    const distance = Math.sqrt(x * x + y * y);
    this.x = x;
    this.y = y;
    if (Math.abs(swept) < MAX_ANGLE_STEP) {
      this.angle += swept;
      this.time += dt;
    } else this.discard();
    this.least = Math.min(this.least, distance);
    this.greatest = Math.max(this.greatest, distance);
    if (this.orbit && this.time > OVERDUE * this.orbit.period) this.orbit = undefined;

    const beyond = Math.abs(this.angle) - 2 * Math.PI;
    if (beyond < 0) return;
    // The rest of this step belongs to the next turn.
    const rest = (dt * beyond) / Math.abs(swept);
    this.orbit = {
      period: this.time - rest,
      semiMajorAxis: (this.least + this.greatest) / 2,
      totalMass: this.totalMass,
    };
    this.angle = Math.sign(swept) * beyond;
    this.time = rest;
    this.least = this.greatest = distance;
  }

  discard(): void {
    this.orbit = undefined;
    this.angle = this.time = this.greatest = 0;
    this.least = Infinity;
  }
}

/** Follows every body, so that any can be read at once. Make a new one after any disturbance. */
export class OrbitTracker {
  /** For each body, the one that it goes round, or −1 for the centre of mass of all the others. */
  private readonly centres: number[];
  private readonly turns: Turn[];
  private readonly mass: number;

  /** `pinned` is the body that never moves, or −1. */
  constructor(
    private readonly bodies: Bodies,
    private readonly pinned: number,
  ) {
    const { masses } = bodies;
    this.mass = masses.reduce((sum, mass) => sum + mass);
    this.centres = Array.from(masses, (_, body) => centreOf(bodies, body));
    this.turns = this.centres.map(
      (centre, body) =>
        new Turn(centre < 0 ? this.mass : masses[centre] + (centre === pinned ? 0 : masses[body])),
    );
    this.watch(0);
  }

  /** The body's last whole turn, if it has made one and is still going round. */
  orbitOf(body: number): Orbit | undefined {
    return this.turns[body].orbit;
  }

  /** Whether one other body holds it, and it is too slow to escape from that. */
  isBound(body: number): boolean {
    if (this.centres[body] < 0) return false;
    const [own, centre] = [this.bodies.at(body), this.bodies.at(this.centres[body])];
    const speed = Math.hypot(own.vx - centre.vx, own.vy - centre.vy);
    const distance = Math.hypot(own.x - centre.x, own.y - centre.y);
    return speed ** 2 * distance < 2 * this.bodies.laws.gravity * this.turns[body].totalMass;
  }

  /** Call it after every step, which took `dt`. */
  watch(dt: number): void {
    const { bodies, centres, turns, mass } = this;
    const { x } = bodies.motion;
    const middleX = bodies.centre(0);
    const middleY = bodies.centre(1);
    for (let body = 0; body < turns.length; body++) {
      if (body === this.pinned) continue;
      const centre = centres[body];
      const atX = x[2 * body];
      const atY = x[2 * body + 1];
      // The centre of mass of the others lies beyond that of all, by this factor.
      const scale = mass / (mass - bodies.masses[body]);
      if (centre < 0) turns[body].watch(scale * (atX - middleX), scale * (atY - middleY), dt);
      else turns[body].watch(atX - x[2 * centre], atY - x[2 * centre + 1], dt);
      // A path that bounces off the wall is not an orbit.
      if (bodies.laws.walls && atX * atX + atY * atY >= WALL_RADIUS ** 2) turns[body].discard();
    }
  }
}
