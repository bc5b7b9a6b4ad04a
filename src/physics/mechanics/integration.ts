/** One integrator at work on a test system, carrying a patch of neighbouring starts along. */
import { Motion, type Method } from './integrators.ts';
import type { TestSystem } from './test-systems.ts';

/** Points round the patch's edge. They are particles 1 and on; particle 0 is the run itself. */
export const EDGE = 40;
/** Central differences of the eighth order, which make the edge a smooth curve and not a polygon. */
const SLOPE_WEIGHTS = [4 / 5, -1 / 5, 4 / 105, -1 / 280];
/** A patch whose perimeter² ÷ (4π × area) exceeds this is reset to a disc. */
const MAX_ELONGATION = 14;
/** The time between checks of the patch's shape. */
const CHECK_INTERVAL = 0.05;
/** A run stops here, well before its numbers overflow. */
const RUNAWAY = 1e100;
/** Time in which every start makes two laps or so, and shows how far its energy wobbles. */
const FIRST_LAPS = 30;
/** A smaller error in the energy may be rounding. */
const ROUNDING = 1e-9;

/** A position and a velocity on the phase plane. */
export type Start = readonly [number, number];

export class Integration {
  readonly motion: Motion;
  readonly startEnergy: number;
  ranAway = false;
  /** The patch has been stretched too suddenly for its points to say what its area is. */
  torn = false;
  /** The energy's error has gone well beyond its wobble in the first laps at the present step. */
  buildsUp = false;

  /** The area as measured when it was last round, ÷ the true ratio then. */
  private unitArea = 1;
  private sinceCheck = 0;
  private wobble = { dt: 0, time: 0, size: ROUNDING };
  private readonly edge = [new Float64Array(EDGE), new Float64Array(EDGE)];

  /** `radius` is the patch's. */
  constructor(
    readonly system: TestSystem,
    readonly method: Method,
    start: Start,
    private readonly radius: number,
  ) {
    this.motion = new Motion((1 + EDGE) * system.dimensions, system.accelerate);
    system.place(this.motion, 0, ...start);
    this.startEnergy = this.energy;
    this.resetPatch(1);
  }

  get energy(): number {
    return this.system.energy(this.motion, 0);
  }

  /** As a share of the energy at the start. */
  get energyError(): number {
    return Math.abs(this.energy - this.startEnergy) / (Math.abs(this.startEnergy) || 1);
  }

  /** The patch's area ÷ that at the start. */
  get area(): number {
    this.readEdge();
    return this.enclosed(1) / this.unitArea;
  }

  step(dt: number): void {
    if (this.ranAway) return;
    this.motion.step(this.method, dt);
    this.watchEnergy(dt);
    if ((this.sinceCheck += dt) < CHECK_INTERVAL) return;
    this.sinceCheck = 0;
    this.ranAway = this.energy > RUNAWAY;
    const { area } = this;
    const enclosed = area * this.unitArea;
    if (!(Math.abs(this.enclosed(2) / enclosed - 1) < 0.01)) this.torn = true;
    if (!(this.perimeter() ** 2 < MAX_ELONGATION * 4 * Math.PI * enclosed))
      this.resetPatch(this.torn ? 1 : area);
  }

  private watchEnergy(dt: number): void {
    if (dt !== this.wobble.dt) {
      this.wobble = { dt, time: 0, size: ROUNDING };
      this.buildsUp = false;
    }
    const { wobble, energyError } = this;
    if ((wobble.time += dt) <= FIRST_LAPS) wobble.size = Math.max(wobble.size, energyError);
    else this.buildsUp ||= energyError > 1.5 * wobble.size;
  }

  /** Makes the patch a disc round the run, which stands for `area`. */
  private resetPatch(area: number): void {
    const { system, motion } = this;
    const [position, velocity] = [system.position(motion, 0), system.velocity(motion, 0)];
    // A much larger disc would not be a neighbourhood, and a much smaller one would be lost in rounding.
    const radius = this.radius * Math.sqrt(Math.min(Math.max(area, 1e-6), 2));
    for (let i = 0; i < EDGE; i++) {
      const angle = (2 * Math.PI * i) / EDGE;
      const [dx, dv] = [radius * Math.cos(angle), radius * Math.sin(angle)];
      system.place(motion, 1 + i, position + dx, velocity + dv);
    }
    this.readEdge();
    this.unitArea = this.enclosed(1) / area;
  }

  private readEdge(): void {
    const { system, motion } = this;
    const [xs, ys] = this.edge;
    const middle = system.position(motion, 0);
    for (let i = 0; i < EDGE; i++) {
      xs[i] = system.position(motion, 1 + i) - middle;
      ys[i] = system.velocity(motion, 1 + i);
    }
  }

  /** ∮ x dy, from every `stride`th point. */
  private enclosed(stride: number): number {
    const [xs, ys] = this.edge;
    let sum = 0;
    for (let i = 0; i < EDGE; i += stride) {
      for (let k = 0; k < SLOPE_WEIGHTS.length; k++) {
        const reach = (k + 1) * stride;
        sum += xs[i] * SLOPE_WEIGHTS[k] * (ys[(i + reach) % EDGE] - ys[(i + EDGE - reach) % EDGE]);
      }
    }
    return sum;
  }

  private perimeter(): number {
    const [xs, ys] = this.edge;
    let sum = 0;
    for (let i = 0, last = EDGE - 1; i < EDGE; last = i++) {
      sum += Math.sqrt((xs[i] - xs[last]) ** 2 + (ys[i] - ys[last]) ** 2);
    }
    return sum;
  }
}
