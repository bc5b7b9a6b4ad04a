/**
 * Fixed steps of x″ = a(x, v, t), for any number of coordinates: x is the position, v the velocity and a
 * the acceleration. The systems of this folder use SI units and radians with y up, unless they say otherwise.
 *
 * A drift is x += c·dt·v, and a kick v += d·dt·a. The symplectic methods alternate the two, and
 * earn their name and their order only where a depends on x alone.
 */
export const METHODS = [
  'euler',
  'rk4',
  'symplectic1',
  'symplectic2',
  'symplectic4',
  'symplectic6',
] as const;
export type Method = (typeof METHODS)[number];

/** How many times each method works out the forces in one step. */
export const COSTS: Readonly<Record<Method, number>> = {
  euler: 1,
  rk4: 4,
  symplectic1: 1,
  symplectic2: 1,
  symplectic4: 3,
  symplectic6: 7,
};

/** Writes into `a`. `since` is the time since the step began. */
export type Acceleration = (
  a: Float64Array,
  x: Float64Array,
  v: Float64Array,
  since: number,
) => void;

const OUTER = 1 / (2 - Math.cbrt(2));
/** Yoshida (1990), solution A. The middle weight makes their sum exactly one. */
const YOSHIDA = [0.78451361047756, 0.235573213359357, -1.17767998417887];
const MIDDLE = 1 - 2 * (YOSHIDA[0] + YOSHIDA[1] + YOSHIDA[2]);

/** The shares of a step that the second-order method is run for, in turn. */
const WEIGHTS = {
  symplectic2: [1],
  symplectic4: [OUTER, 1 - 2 * OUTER, OUTER],
  symplectic6: [...YOSHIDA, MIDDLE, ...YOSHIDA.toReversed()],
};

/** RK4's four slopes: how far into the step each is taken, and its weight. */
const RK4_NODES = [0, 1 / 2, 1 / 2, 1];
const RK4_WEIGHTS = [1 / 6, 1 / 3, 1 / 3, 1 / 6];

function addScaled(to: Float64Array, scale: number, from: Float64Array): void {
  for (let i = 0; i < to.length; i++) to[i] += scale * from[i];
}

/** Positions and velocities, and the law that moves them. A step allocates nothing. */
export class Motion {
  readonly x: Float64Array;
  readonly v: Float64Array;

  private readonly a: Float64Array;
  /** For RK4: the state at which it takes a slope, and its sum of slopes. */
  private readonly spare: Float64Array[];

  constructor(
    size: number,
    private readonly accelerate: Acceleration,
  ) {
    const blank = (): Float64Array => new Float64Array(size);
    [this.x, this.v, this.a] = [blank(), blank(), blank()];
    this.spare = Array.from({ length: 4 }, blank);
  }

  step(method: Method, dt: number): void {
    const { x, v, a } = this;
    if (method === 'rk4') return this.rungeKutta(dt);
    if (method === 'euler' || method === 'symplectic1') {
      // They differ only in whether the kick feels the forces from before the drift, or after it.
      if (method === 'euler') this.accelerate(a, x, v, 0);
      addScaled(x, dt, v);
      if (method === 'symplectic1') this.accelerate(a, x, v, dt);
      return addScaled(v, dt, a);
    }
    let since = 0;
    for (const weight of WEIGHTS[method]) {
      const part = weight * dt;
      addScaled(x, part / 2, v);
      this.accelerate(a, x, v, since + part / 2);
      addScaled(v, part, a);
      addScaled(x, part / 2, v);
      since += part;
    }
  }

  private rungeKutta(dt: number): void {
    const { x, v, a } = this;
    const [trialX, trialV, sumX, sumV] = this.spare;
    trialX.set(x);
    trialV.set(v);
    sumX.fill(0);
    sumV.fill(0);
    for (let stage = 0; stage < 4; stage++) {
      this.accelerate(a, trialX, trialV, RK4_NODES[stage] * dt);
      addScaled(sumX, RK4_WEIGHTS[stage], trialV);
      addScaled(sumV, RK4_WEIGHTS[stage], a);
      if (stage === 3) break;
      const reach = RK4_NODES[stage + 1] * dt;
      for (let i = 0; i < x.length; i++) {
        trialX[i] = x[i] + reach * trialV[i];
        trialV[i] = v[i] + reach * a[i];
      }
    }
    addScaled(x, dt, sumX);
    addScaled(v, dt, sumV);
  }
}
