import type { Bodies } from '../../physics/mechanics/bodies.ts';

/** The quantities that should be conserved, as last summed. A sum visits every pair, so it is kept. */
export class Ledger {
  kinetic = 0;
  potential = 0;
  /** Angular momentum. */
  spin = 0;

  private readonly startEnergy: number;
  /** What a change is compared with. The total will not do, since it can be zero. */
  private readonly energyScale: number;

  /** Angular momentum is taken about the body `pinned`, or with −1 about the origin. */
  constructor(
    private readonly bodies: Bodies,
    private readonly pinned: number,
  ) {
    this.startEnergy = this.update().energy;
    this.energyScale = Math.max(this.kinetic, Math.abs(this.potential)) || 1;
  }

  get energy(): number {
    return this.kinetic + this.potential;
  }

  /** Since it was made, as a share. */
  get energyChange(): number {
    return Math.abs(this.energy - this.startEnergy) / this.energyScale;
  }

  update(): this {
    const { bodies, pinned } = this;
    const { x } = bodies.motion;
    this.kinetic = bodies.kineticEnergy;
    this.potential = bodies.potentialEnergy;
    this.spin =
      pinned < 0
        ? bodies.angularMomentum()
        : bodies.angularMomentum(x[2 * pinned], x[2 * pinned + 1]);
    return this;
  }
}
