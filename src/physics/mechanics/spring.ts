/**
 * A bob on a spring, in a vertical plane. Positions are in metres from the anchor's rest, y up.
 *
 * With r from the anchor to the bob, m·r″ = −k(|r| − ℓ₀)r̂ − mg·ŷ − mc·v.
 */
import { clamp } from '../numerics/scalar.ts';
import { Motion } from './integrators.ts';

/** s. The stiffest spring with the lightest bob still gets 27 steps to a bounce. */
export const SPRING_STEP = 1 / 1920;

export interface SpringSetup {
  /** m, kg. */
  readonly mass: number;
  /** k, N/m. */
  readonly stiffness: number;
  /** ℓ₀, m. */
  readonly restLength: number;
  /** c, 1/s. */
  readonly drag: number;
  /** g, m/s². */
  readonly gravity: number;
  /**
   * The shortest and longest length of the spring, in m. A rigid end stop holds the bob at each. If
   * `shortest` is the greater, the length is `longest`.
   */
  readonly shortest: number;
  readonly longest: number;
  /** m: how far the anchor goes up and down from its rest. */
  readonly shake: number;
}

/** m, hanging at rest. */
export function hangingLength(setup: SpringSetup): number {
  const { mass, gravity, stiffness, restLength, shortest, longest } = setup;
  return clamp(restLength + (mass * gravity) / stiffness, shortest, longest);
}

type Bounce = Pick<SpringSetup, 'mass' | 'stiffness' | 'drag'>;

/** Hz, without drag. */
export function bounceFrequency({ stiffness, mass }: Bounce): number {
  return Math.sqrt(stiffness / mass) / (2 * Math.PI);
}

/** s, with the drag. Infinity if that leaves no bounce. */
export function bouncePeriod(setup: Bounce): number {
  return (2 * Math.PI) / Math.sqrt(Math.max(0, setup.stiffness / setup.mass - setup.drag ** 2 / 4));
}

/** Hz, for small sways. */
export function swayFrequency(setup: SpringSetup): number {
  return Math.sqrt(setup.gravity / hangingLength(setup)) / (2 * Math.PI);
}

/** The bob's steady amplitude ÷ the anchor's, when that is shaken at `frequency` Hz. */
export function resonanceGain(setup: Bounce, frequency: number): number {
  const [own, shaking] = [2 * Math.PI * bounceFrequency(setup), 2 * Math.PI * frequency];
  return own ** 2 / Math.hypot(own ** 2 - shaking ** 2, setup.drag * shaking);
}

/** m: the largest shake at which a bob in resonance keeps well clear of both stops. 0 if it rests on one. */
export function maxShakeWithinStops(setup: SpringSetup): number {
  const hanging = hangingLength(setup);
  const clearance = Math.max(0, Math.min(hanging - setup.shortest, setup.longest - hanging));
  return (0.8 * clearance) / (1 + resonanceGain(setup, bounceFrequency(setup)));
}

export class Spring {
  /** Hz, of the anchor. */
  frequency = 0;
  /** rad. The anchor rises through its rest at zero. */
  phase = 0;
  /** Whether the user holds the bob. */
  held = false;
  /** Whether a stop caught it in the last step. */
  touchesStop = false;
  /** s since a stop last caught the bob. */
  sinceStop = Infinity;

  private readonly motion = new Motion(2, (a, x, v, since) => {
    const { mass, stiffness, restLength, gravity, drag } = this.setup;
    const up = x[1] - this.anchorAt(since);
    const length = Math.sqrt(x[0] * x[0] + up * up);
    const pull = length > 0 ? (stiffness / mass) * (restLength / length - 1) : 0;
    a[0] = pull * x[0] - drag * v[0];
    a[1] = pull * up - drag * v[1] - gravity;
  });

  /** The bob starts at rest, `pull` metres longer than it hangs, and `angle` radians from straight down. */
  constructor(
    public setup: SpringSetup,
    pull: number,
    angle: number,
  ) {
    const length = clamp(hangingLength(setup) + pull, setup.shortest, setup.longest);
    this.place(length * Math.sin(angle), -length * Math.cos(angle));
  }

  get x(): number {
    return this.motion.x[0];
  }

  get y(): number {
    return this.motion.x[1];
  }

  get vx(): number {
    return this.motion.v[0];
  }

  get vy(): number {
    return this.motion.v[1];
  }

  get length(): number {
    return Math.hypot(this.x, this.y - this.anchorAt(0));
  }

  /** m above where it hangs at rest. */
  get rise(): number {
    return this.y + hangingLength(this.setup);
  }

  /** Whether it has met a stop within its last two cycles, of bouncing or of shaking. */
  get hitsStop(): boolean {
    const { setup, frequency } = this;
    const slowest = Math.min(bounceFrequency(setup), setup.shake > 0 ? frequency : Infinity);
    return this.sinceStop * slowest < 2;
  }

  /** N. It is negative when the spring pushes. */
  get tension(): number {
    return this.setup.stiffness * (this.length - this.setup.restLength);
  }

  /** J. All three are measured from hanging at rest under the anchor, wherever that now is. */
  get kineticEnergy(): number {
    return (this.setup.mass * (this.vx ** 2 + this.vy ** 2)) / 2;
  }

  get elasticEnergy(): number {
    const { stiffness, restLength } = this.setup;
    const stretches =
      (this.length - restLength) ** 2 - (hangingLength(this.setup) - restLength) ** 2;
    return (stiffness * stretches) / 2;
  }

  get gravitationalEnergy(): number {
    return this.setup.mass * this.setup.gravity * (this.rise - this.anchorAt(0));
  }

  get energy(): number {
    return this.kineticEnergy + this.elasticEnergy + this.gravitationalEnergy;
  }

  /** The anchor's height, `since` seconds after the last step. */
  anchorAt(since: number): number {
    return this.setup.shake * Math.sin(this.phase + 2 * Math.PI * this.frequency * since);
  }

  /** Puts the bob as near to (x, y) as the stops allow. */
  place(x: number, y: number, vx: number = 0, vy: number = 0): void {
    this.motion.x.set([x, y]);
    this.motion.v.set([vx, vy]);
    this.meetStops();
  }

  step(): void {
    if (!this.held) this.motion.step('rk4', SPRING_STEP);
    this.phase = (this.phase + 2 * Math.PI * this.frequency * SPRING_STEP) % (2 * Math.PI);
    this.meetStops();
    this.sinceStop = this.touchesStop ? 0 : this.sinceStop + SPRING_STEP;
  }

  private meetStops(): void {
    const { x, v } = this.motion;
    const { shortest, longest, shake } = this.setup;
    const { length } = this;
    const allowed = clamp(length, shortest, longest);
    this.touchesStop = allowed !== length;
    if (!this.touchesStop) return;
    const anchor = this.anchorAt(0);
    const across = length > 0 ? x[0] / length : 0;
    const up = length > 0 ? (x[1] - anchor) / length : -1;
    x[0] = allowed * across;
    x[1] = anchor + allowed * up;
    const anchorSpeed = shake * 2 * Math.PI * this.frequency * Math.cos(this.phase);
    const outward = v[0] * across + (v[1] - anchorSpeed) * up;
    // A stop only pushes.
    if (this.held || outward * (length - allowed) < 0) return;
    v[0] -= outward * across;
    v[1] -= outward * up;
  }
}
