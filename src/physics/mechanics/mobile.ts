import { dot, wrapAngle } from '../numerics/scalar.ts';
import { GaussLegendre } from './gauss-legendre.ts';
import type { Linkage } from './linkage.ts';

/** s. At 1/960 s the triple pendulum only just keeps twelve digits, and a throw would lose them. */
export const MOBILE_STEP = 1 / 1920;
/** m: the damping of the least squares, which keeps a stretched chain from jerking when it is dragged. */
const DRAG_DAMPING = 0.3;

/** rad: a small bend that decides which way a straight chain buckles when it is pushed along itself. */
const KINK = 1e-4;

/** A linkage in motion. Positions are in metres from the pivot, y up. */
export class Mobile {
  /** Each yoke's angle, and then each one's momentum. Use `release` to change it. */
  readonly state: Float64Array;
  /** Where each mass was at the last `locate`. */
  readonly xs: Float64Array;
  readonly ys: Float64Array;

  private readonly stepper: GaussLegendre;

  constructor(readonly linkage: Linkage) {
    this.state = new Float64Array(2 * linkage.size);
    this.xs = new Float64Array(linkage.arms.length);
    this.ys = new Float64Array(linkage.arms.length);
    this.stepper = new GaussLegendre(this.state, (into, at) => linkage.slope(into, at));
  }

  /** rad */
  get angles(): number[] {
    return [...this.state.subarray(0, this.linkage.size)];
  }

  /** rad/s */
  get rates(): number[] {
    return [...this.linkage.ratesOf(this.state)];
  }

  /** J above hanging at rest. */
  get energy(): number {
    return this.linkage.kineticEnergy(this.state) + this.linkage.potentialEnergy(this.state);
  }

  /** Starts the motion from these angles, at rest unless rates are given. */
  release(angles: readonly number[], rates: readonly number[] = angles.map(() => 0)): void {
    this.state.set(angles);
    this.linkage.setRates(this.state, rates);
    this.stepper.restart();
  }

  step(): void {
    this.stepper.step(MOBILE_STEP);
  }

  /** Brings `xs` and `ys` up to date. */
  locate(): void {
    const { xs, ys, state } = this;
    const { arms, yokeOf, restAngles } = this.linkage;
    for (let i = 0; i < arms.length; i++) {
      const { parent, length } = arms[i];
      const angle = state[yokeOf[i]] + restAngles[i];
      xs[i] = (parent < 0 ? 0 : xs[parent]) + length * Math.sin(angle);
      ys[i] = (parent < 0 ? 0 : ys[parent]) - length * Math.cos(angle);
    }
  }

  /** rad: how far its angles are from those of another like it, as a root sum of squares. */
  distanceFrom(other: Mobile): number {
    let sum = 0;
    for (let a = 0; a < this.linkage.size; a++)
      sum += wrapAngle(this.state[a] - other.state[a]) ** 2;
    return Math.sqrt(sum);
  }

  /** Brings one mass as near to (x, y) as it can reach, and leaves everything at rest. */
  drag(arm: number, x: number, y: number): void {
    this.state[this.linkage.yokeOf[arm]] += KINK;
    for (let round = 0; round < 100; round++) {
      this.locate();
      const [dx, dy] = [x - this.xs[arm], y - this.ys[arm]];
      const share = Math.min(1, 0.05 / Math.hypot(dx, dy));
      this.turnsFor(arm, share * dx, share * dy).forEach((turn, a) => (this.state[a] += turn));
    }
    this.release(this.angles);
  }

  /** The least turns of the yokes that move one mass by about (dx, dy): damped least squares. */
  turnsFor(arm: number, dx: number, dy: number): number[] {
    const { arms, yokeOf, restAngles, size } = this.linkage;
    // Where the mass goes for a radian of each yoke.
    const [across, up] = [0, 1].map(() => Array.from({ length: size }, () => 0));
    for (let i = arm; i >= 0; i = arms[i].parent) {
      const angle = this.state[yokeOf[i]] + restAngles[i];
      across[yokeOf[i]] = arms[i].length * Math.cos(angle);
      up[yokeOf[i]] = arms[i].length * Math.sin(angle);
    }
    const xx = dot(across, across) + DRAG_DAMPING ** 2;
    const xy = dot(across, up);
    const yy = dot(up, up) + DRAG_DAMPING ** 2;
    const determinant = xx * yy - xy * xy;
    const [pullX, pullY] = [(yy * dx - xy * dy) / determinant, (xx * dy - xy * dx) / determinant];
    return across.map((value, a) => value * pullX + up[a] * pullY);
  }
}
