/**
 * A swing whose rider stands and squats.
 *
 * θ is the angle from straight down, and L = L₀ − ΔL·p the length to the centre of mass, where the
 * posture p runs from −1, squatting, to 1, standing. θ″ = −2(L′/L)θ′ − (g/L) sin θ − cθ′.
 */
import { wrapAngle } from '../numerics/scalar.ts';
import { GRAVITY } from './gravity.ts';
import { Motion } from './integrators.ts';

/** s */
export const SWING_STEP = 1 / 240;
/** 1/s: how fast the rider takes up a new posture, critically damped. */
const POSTURE_RATE = 14;

export interface SwingSetup {
  /** L₀, m. */
  readonly length: number;
  /** ΔL, m. */
  readonly stroke: number;
  /** The pumping's frequency ÷ the swing's own. At 0 the rider keeps still, at L₀. */
  readonly pump: number;
  /** c, 1/s. */
  readonly drag: number;
}

/** rad/s, for small swings. */
export function ownAngularFrequency({ length }: Pick<SwingSetup, 'length'>): number {
  return Math.sqrt(GRAVITY / length);
}

/** s, unpumped and without drag, for swings to `amplitude` radians: by the arithmetic-geometric mean. */
export function freePeriod(length: number, amplitude: number): number {
  let [a, b] = [1, Math.cos(amplitude / 2)];
  for (let round = 0; round < 8; round++) [a, b] = [(a + b) / 2, Math.sqrt(a * b)];
  return (2 * Math.PI * Math.sqrt(length / GRAVITY)) / a;
}

export class Swing {
  /** Whether the user holds the swing, so that only the rider moves. */
  held = false;

  private readonly motion = new Motion(1, (a, x, v, since) => {
    const { stroke, drag } = this.setup;
    const length = this.lengthAt(since);
    const lengthening = -stroke * this.postureRate(since);
    a[0] = (-2 * lengthening * v[0] - GRAVITY * Math.sin(x[0])) / length - drag * v[0];
  });
  /** rad, of the pumping. */
  private phase = 0;
  /** A posture that the user asks for, in place of the pumping. */
  private requestedPosture: number | undefined;
  /** The posture is the one aimed for, plus (lag + lagRate·t)·exp(−POSTURE_RATE·t), so it never jumps. */
  private lag = 0;
  private lagRate = 0;

  /** The swing starts at rest, at `angle` radians. */
  constructor(
    public setup: SwingSetup,
    angle: number,
  ) {
    this.place(angle, 0);
  }

  /** rad, from −π to π. */
  get angle(): number {
    return this.motion.x[0];
  }

  /** rad/s */
  get angularVelocity(): number {
    return this.motion.v[0];
  }

  /** m, `since` seconds after the last step. */
  lengthAt(since: number): number {
    return this.setup.length - this.setup.stroke * this.posture(since);
  }

  place(angle: number, angularVelocity: number): void {
    this.motion.x[0] = wrapAngle(angle);
    this.motion.v[0] = angularVelocity;
  }

  /** A new length keeps the size of the swinging, and not its speed. */
  change(setup: SwingSetup): void {
    this.motion.v[0] *= ownAngularFrequency(setup) / ownAngularFrequency(this.setup);
    this.smoothly(() => (this.setup = setup));
  }

  /** Has the rider take up a posture, or with none go back to pumping. */
  setPosture(posture: number | undefined): void {
    this.smoothly(() => (this.requestedPosture = posture));
  }

  step(): void {
    if (!this.held) this.motion.step('rk4', SWING_STEP);
    this.place(this.angle, this.angularVelocity);
    const fading = Math.exp(-POSTURE_RATE * SWING_STEP);
    this.lag = (this.lag + this.lagRate * SWING_STEP) * fading;
    this.lagRate *= fading;
    this.phase = (this.phase + this.pumping * SWING_STEP) % (2 * Math.PI);
  }

  /** rad/s */
  private get pumping(): number {
    return this.requestedPosture === undefined
      ? this.setup.pump * ownAngularFrequency(this.setup)
      : 0;
  }

  private posture(since: number): number {
    const { pumping } = this;
    const aim = pumping > 0 ? Math.cos(this.phase + pumping * since) : (this.requestedPosture ?? 0);
    return aim + (this.lag + this.lagRate * since) * Math.exp(-POSTURE_RATE * since);
  }

  private postureRate(since: number): number {
    const { pumping, lag, lagRate } = this;
    const lagging =
      (lagRate - POSTURE_RATE * (lag + lagRate * since)) * Math.exp(-POSTURE_RATE * since);
    return -pumping * Math.sin(this.phase + pumping * since) + lagging;
  }

  private smoothly(change: () => void): void {
    const [posture, rate] = [this.posture(0), this.postureRate(0)];
    change();
    this.lag = this.lagRate = 0;
    const [gap, rateGap] = [posture - this.posture(0), rate - this.postureRate(0)];
    this.lag = gap;
    this.lagRate = rateGap + POSTURE_RATE * gap;
  }
}
