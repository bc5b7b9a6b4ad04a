import { formatNumber } from '../../core/numbers.ts';
import { unsettled, type Measured } from '../../core/sensors.ts';
import type { Values } from '../../core/settings.ts';
import type { Bodies } from '../../physics/mechanics/bodies.ts';
import { OrbitTracker, type Orbit } from '../../physics/mechanics/orbit-tracker.ts';
import { text } from './strings.ts';
import { Wedges } from './wedges.ts';

/** The unit of time and of length. Notebooks store it, so it is the same in every language. */
export const UNIT = 'arb. units';

/** What has been measured since the bodies or their laws were last changed. */
export class Measurements {
  /** The sums from the last `update`. They are kept because the potential visits every pair. */
  kinetic = 0;
  potential = 0;
  angularMomentum = 0;
  readonly orbits: OrbitTracker;
  readonly wedges: Wedges;

  private readonly startEnergy: number;
  /** What a change of energy is divided by. The total energy is unsuitable, since it can be zero. */
  private readonly energyScale: number;

  /** Angular momentum is taken about the body `pinned`, or about the origin if that is −1. */
  constructor(
    private readonly bodies: Bodies,
    private readonly pinned: number,
    private readonly timeStep: number,
  ) {
    this.orbits = new OrbitTracker(bodies, pinned);
    this.wedges = new Wedges(bodies, timeStep);
    this.startEnergy = this.update().energy;
    this.energyScale = Math.max(this.kinetic, Math.abs(this.potential)) || 1;
  }

  get energy(): number {
    return this.kinetic + this.potential;
  }

  /** The relative change in the energy since the measurements began. */
  get energyChange(): number {
    return Math.abs(this.energy - this.startEnergy) / this.energyScale;
  }

  update(): this {
    const { bodies, pinned } = this;
    const { x } = bodies.motion;
    this.kinetic = bodies.kineticEnergy;
    this.potential = bodies.potentialEnergy;
    this.angularMomentum =
      pinned < 0
        ? bodies.angularMomentum()
        : bodies.angularMomentum(x[2 * pinned], x[2 * pinned + 1]);
    return this;
  }

  /** Call it after every step. */
  watch(): void {
    this.wedges.watch();
    this.orbits.watch(this.timeStep);
  }

  /** What scripts read. `orbit` is the chosen body's, if it has completed one. */
  readings(orbit: Orbit | undefined): Values {
    const { energy, angularMomentum } = this.update();
    const { motion, momentum, count } = this.bodies;
    return {
      energy,
      angularMomentum,
      x: motion.x[0],
      y: motion.x[1],
      momentumX: momentum[0],
      momentumY: momentum[1],
      bodies: count,
      ...(orbit && { period: orbit.period, semiMajorAxis: orbit.semiMajorAxis }),
    };
  }

  /** What the Measure tab shows for the chosen body. Bodies are numbered from 1 there. */
  measured(orbit: Orbit | undefined, body: number): Measured {
    const { energy, angularMomentum } = this.update();
    const totals: Measured = { energy: [energy, ''], angularMomentum: [angularMomentum, ''] };
    // The Record button waits for the first quantity, and an unbound body never has a period.
    if (!orbit && !this.orbits.isBound(body)) return totals;
    const wait = orbit ? undefined : unsettled(text().notRound(formatNumber(body + 1)));
    return {
      period: [orbit?.period, UNIT, wait],
      semiMajorAxis: [orbit?.semiMajorAxis, UNIT, wait],
      totalMass: [orbit?.totalMass, ''],
      body: [body + 1, ''],
      ...totals,
    };
  }
}
