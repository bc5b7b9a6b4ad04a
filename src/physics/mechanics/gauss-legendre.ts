/**
 * The three-stage Gauss–Legendre method, for y′ = f(y). It is of sixth order, and symplectic for any
 * Hamiltonian, even one whose accelerations depend on the velocities.
 */
const ROOT = Math.sqrt(15);
const NODES = [1 / 2 - ROOT / 10, 1 / 2, 1 / 2 + ROOT / 10];
const WEIGHTS = [5 / 18, 4 / 9, 5 / 18];
const STAGES = [
  [5 / 36, 2 / 9 - ROOT / 15, 5 / 36 - ROOT / 30],
  [5 / 36 + ROOT / 24, 2 / 9, 5 / 36 - ROOT / 24],
  [5 / 36 + ROOT / 30, 2 / 9 + ROOT / 15, 5 / 36],
];
/** The parabola through one step's slopes gives a first guess at the next step's. */
const GUESSES = NODES.map((node) =>
  NODES.map((at) =>
    NODES.reduce(
      (weight, other) => (other === at ? weight : (weight * (1 + node - other)) / (at - other)),
      1,
    ),
  ),
);

const MAX_ITERATIONS = 14;
/** The slopes have converged once a round changes the step by less than this share of the state. */
const EXACT = 1e-17;
/** Rounding can stall them sooner, and up to this much is accepted. */
const STALLED = 1e-13;
/** A step too long for the motion is taken in halves, and those in halves, up to this many times. */
const MAX_HALVINGS = 8;

export class GaussLegendre {
  private slopes: Float64Array[];
  private spare: Float64Array[];
  private readonly trial: Float64Array;
  /** What rounding has left out of the state so far. It is added back in, after Kahan. */
  private readonly carry: Float64Array;

  /** Steps change `state` in place. `slope` writes f(y) into its first argument. */
  constructor(
    private readonly state: Float64Array,
    private readonly slope: (into: Float64Array, at: Float64Array) => void,
  ) {
    const blank = (): Float64Array => new Float64Array(state.length);
    [this.slopes, this.spare] = [NODES.map(blank), NODES.map(blank)];
    [this.trial, this.carry] = [blank(), blank()];
  }

  /** Call it after changing the state. */
  restart(): void {
    this.carry.fill(0);
    for (const stage of this.slopes) this.slope(stage, this.state);
  }

  step(dt: number, halvings: number = 0): void {
    const { state, carry } = this;
    if (!this.converge(dt)) {
      // After the last halving the state is left unchanged, which is better than a wrong step.
      for (let half = 0; half < 2; half++) {
        this.restart();
        if (halvings < MAX_HALVINGS) this.step(dt / 2, halvings + 1);
      }
      return;
    }
    for (let i = 0; i < state.length; i++) {
      const change = dt * this.mix(WEIGHTS, i) + carry[i];
      const sum = state[i] + change;
      carry[i] = change - (sum - state[i]);
      state[i] = sum;
    }
    for (let stage = 0; stage < 3; stage++) {
      for (let i = 0; i < state.length; i++) this.spare[stage][i] = this.mix(GUESSES[stage], i);
    }
    this.swap();
  }

  /** Finds the three slopes by fixed-point iteration. False if they do not settle. */
  private converge(dt: number): boolean {
    const { state, trial, carry } = this;
    let last = Infinity;
    for (let round = 0; round < MAX_ITERATIONS; round++) {
      let change = 0;
      for (let stage = 0; stage < 3; stage++) {
        const [old, fresh] = [this.slopes[stage], this.spare[stage]];
        for (let i = 0; i < state.length; i++)
          trial[i] = state[i] + (dt * this.mix(STAGES[stage], i) + carry[i]);
        this.slope(fresh, trial);
        for (let i = 0; i < state.length; i++) {
          change = Math.max(change, (dt * Math.abs(fresh[i] - old[i])) / (1 + Math.abs(state[i])));
        }
      }
      this.swap();
      if (change < EXACT || (change >= last && change < STALLED)) return true;
      last = change;
    }
    return false;
  }

  private mix(weights: readonly number[], i: number): number {
    const { slopes } = this;
    return weights[0] * slopes[0][i] + weights[1] * slopes[1][i] + weights[2] * slopes[2][i];
  }

  private swap(): void {
    const { slopes } = this;
    this.slopes = this.spare;
    this.spare = slopes;
  }
}
