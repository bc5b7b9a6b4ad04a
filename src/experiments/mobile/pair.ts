import type { Linkage } from '../../physics/mechanics/linkage.ts';
import { Mobile, MOBILE_STEP } from '../../physics/mechanics/mobile.ts';
import { DEGREE } from '../../physics/numerics/scalar.ts';

/** The angle between the two mobiles' top yokes at release, in degrees. */
export const INITIAL_OFFSET = 0.001;
/** Degrees of separation at which they have plainly parted. */
export const PARTED = 10;
/** Degrees of separation that can just be seen. */
const DRIFTED = 1;

/** Two identical mobiles, released from almost the same pose. */
export class MobilePair {
  readonly first: Mobile;
  readonly second: Mobile;
  /** s from their release until they parted, if they have. */
  partedAfter: number | undefined;

  /** Whether they have yet been visibly apart. */
  drifted = false;

  private startEnergy = 0;
  private steps = 0;

  constructor(readonly linkage: Linkage) {
    this.first = new Mobile(linkage);
    this.second = new Mobile(linkage);
  }

  /** Degrees. */
  get separation(): number {
    return this.first.distanceFrom(this.second) / DEGREE;
  }

  /** The relative change in the first mobile's energy since its release. */
  get energyError(): number {
    return this.startEnergy > 0 ? Math.abs(this.first.energy / this.startEnergy - 1) : 0;
  }

  release(angles: readonly number[], rates?: readonly number[]): void {
    this.first.release(angles, rates);
    this.second.release(angles.with(0, angles[0] + INITIAL_OFFSET * DEGREE), rates);
    this.startEnergy = this.first.energy;
    this.partedAfter = undefined;
    this.drifted = false;
    this.steps = 0;
  }

  step(): void {
    this.first.step();
    this.second.step();
    this.steps++;
    if (this.partedAfter !== undefined) return;
    const { separation } = this;
    this.drifted ||= separation > DRIFTED;
    if (separation > PARTED) this.partedAfter = this.steps * MOBILE_STEP;
  }
}
