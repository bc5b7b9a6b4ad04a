/**
 * A mobile's equations. The arms that leave one joint are fixed together in a fan, which turns as one
 * **yoke**. A yoke of one arm is a link of an ordinary pendulum.
 *
 * Positions are complex numbers. θₐ is yoke a's angle from where it hangs at rest, rᵢ is arm i at that
 * rest, and Mᵢ the mass that the arm carries, its own included. A yoke's moment is Sₐ = Σ Mᵢrᵢ.
 *
 *   V = Σ 2g|Sₐ| sin²(θₐ/2),  T = ½ Σ Re[Cₐᵦ exp i(θₐ − θᵦ)] θₐ′θᵦ′
 *
 * Cₐₐ = Σ Mᵢ|rᵢ|². Where yoke β hangs, at any depth, from arm i of yoke a, Cₐᵦ = rᵢ·conj(Sᵦ).
 */
import { childrenOf, type Arm } from './arms.ts';
import { GRAVITY } from './gravity.ts';

/** rad: a fan's outer arms are this far either side of its middle. */
const SPREAD = 1.15;

/** A state holds each yoke's angle, and then each one's momentum. */
export class Linkage {
  /** How many yokes there are. The first hangs from the pivot. */
  readonly size: number;
  /** By arm: its yoke, and its angle from straight down at rest. */
  readonly yokeOf: number[] = [];
  readonly restAngles: number[] = [];

  /** |Sₐ| in kg·m, and Cₐₐ in kg·m². Every Sₐ points straight down. */
  private readonly moments: number[] = [];
  private readonly inertias: number[] = [];
  private readonly couplings: Record<'upper' | 'lower' | 'size' | 'angle' | 'sine', number>[] = [];
  private readonly matrix: Float64Array;
  private readonly rates: Float64Array;

  constructor(readonly arms: readonly Arm[]) {
    const carried = arms.map(({ mass }) => mass);
    for (let i = arms.length - 1; i >= 0; i--)
      if (arms[i].parent >= 0) carried[arms[i].parent] += carried[i];

    const joints = [...new Set(arms.map(({ parent }) => parent))];
    joints.forEach((joint, yoke) => {
      const fan = childrenOf(arms, joint);
      const spread = fan.map((_, k) =>
        fan.length > 1 ? SPREAD * ((2 * k) / (fan.length - 1) - 1) : 0,
      );
      const sum = (term: (k: number) => number): number =>
        fan.reduce((total, i, k) => total + carried[i] * arms[i].length * term(k), 0);
      const [across, down] = [sum((k) => Math.sin(spread[k])), sum((k) => Math.cos(spread[k]))];
      fan.forEach((i, k) => {
        this.yokeOf[i] = yoke;
        this.restAngles[i] = spread[k] - Math.atan2(across, down);
      });
      this.moments.push(Math.hypot(across, down));
      this.inertias.push(sum((k) => arms[fan[k]].length));
      for (let i = joint; i >= 0; i = arms[i].parent) {
        const size = arms[i].length * this.moments[yoke];
        const [upper, angle] = [this.yokeOf[i], this.restAngles[i]];
        this.couplings.push({ upper, lower: yoke, size, angle, sine: 0 });
      }
    });
    this.size = joints.length;
    this.matrix = new Float64Array(this.size ** 2);
    this.rates = new Float64Array(this.size);
  }

  /** Hamilton's equations. */
  slope(into: Float64Array, state: Float64Array): void {
    const { size, moments } = this;
    const rates = this.ratesOf(state);
    for (let a = 0; a < size; a++) {
      into[a] = rates[a];
      into[size + a] = -GRAVITY * moments[a] * Math.sin(state[a]);
    }
    for (const { upper, lower, sine } of this.couplings) {
      const torque = sine * rates[upper] * rates[lower];
      into[size + upper] -= torque;
      into[size + lower] += torque;
    }
  }

  /** J */
  kineticEnergy(state: Float64Array): number {
    return this.ratesOf(state).reduce((sum, rate, a) => sum + rate * state[this.size + a], 0) / 2;
  }

  /** J above hanging at rest. */
  potentialEnergy(state: Float64Array): number {
    return this.moments.reduce(
      (sum, moment, a) => sum + 2 * GRAVITY * moment * Math.sin(state[a] / 2) ** 2,
      0,
    );
  }

  /** Gives the state the momenta that go with these rates of turning, in rad/s. */
  setRates(state: Float64Array, rates: ArrayLike<number>): void {
    const { size, matrix } = this;
    this.fillMatrix(state);
    for (let a = 0; a < size; a++) {
      state[size + a] = 0;
      for (let b = 0; b < size; b++)
        state[size + a] += matrix[Math.max(a, b) * size + Math.min(a, b)] * rates[b];
    }
  }

  /** rad/s, by Cholesky's method. The array is overwritten by the next call. */
  ratesOf(state: Float64Array): Float64Array {
    const { size, matrix, rates } = this;
    this.fillMatrix(state);
    for (let row = 0; row < size; row++) {
      let rest = state[size + row];
      for (let column = 0; column <= row; column++) {
        let sum = matrix[row * size + column];
        for (let k = 0; k < column; k++) sum -= matrix[row * size + k] * matrix[column * size + k];
        matrix[row * size + column] =
          column === row ? Math.sqrt(sum) : sum / matrix[column * size + column];
        if (column < row) rest -= matrix[row * size + column] * rates[column];
      }
      rates[row] = rest / matrix[row * size + row];
    }
    for (let row = size - 1; row >= 0; row--) {
      for (let k = row + 1; k < size; k++) rates[row] -= matrix[k * size + row] * rates[k];
      rates[row] /= matrix[row * size + row];
    }
    return rates;
  }

  /** The lower triangle of the mass matrix. It leaves each coupling's sine ready for `slope`. */
  private fillMatrix(state: Float64Array): void {
    const { size, matrix, inertias } = this;
    matrix.fill(0);
    for (let a = 0; a < size; a++) matrix[a * size + a] = inertias[a];
    for (const coupling of this.couplings) {
      const { upper, lower } = coupling;
      const angle = state[upper] - state[lower] + coupling.angle;
      matrix[lower * size + upper] = coupling.size * Math.cos(angle);
      coupling.sine = coupling.size * Math.sin(angle);
    }
  }
}
