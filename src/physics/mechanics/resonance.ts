/** Measures a shaken spring's resonance curve from its motion, one frequency at a time. */
import { bounceFrequency, SPRING_STEP, type Spring } from './spring.ts';

/** A point is taken once what is left of the start is under this share of the response. */
const SETTLED = 0.01;
/** A sweep's frequencies ÷ that of the bounce. They crowd where the curve is steep. */
const SWEEP = [0.5, 0.65, 0.78, 0.87, 0.94, 1, 1.06, 1.13, 1.22, 1.35, 1.55, 1.8, 2];
const MAX_POINTS = 200;

export class Resonance {
  /** The bob's steady amplitude ÷ the anchor's, by frequency in Hz. */
  readonly points = new Map<number, number>();
  /** The same ratio over the last whole cycle, settled or not. */
  gain: number | undefined;
  /** Whether that has settled. */
  settled = false;

  /** The response's parts along the sine and the cosine of the shaking: being summed, and as last found. */
  private readonly sums = [0, 0];
  private readonly last = [NaN, NaN];
  /** Whether the present cycle has run undisturbed from its start. */
  private whole = false;
  private lastPhase = 0;
  private sweepAt = 0;

  /** Hz: where a sweep has got to. It goes up and down for ever. */
  sweptFrequency(spring: Spring): number {
    const top = SWEEP.length - 1;
    return SWEEP[top - Math.abs(top - (this.sweepAt % (2 * top)))] * bounceFrequency(spring.setup);
  }

  /** Call it when anything but the shaking has touched the motion, or the shaking has changed. */
  disturb(): void {
    this.whole = this.settled = false;
    this.last.fill(NaN);
    this.gain = undefined;
  }

  /** Call it after every step. While `sweeping` it moves the frequency on from each point. */
  watch(spring: Spring, sweeping: boolean): void {
    const { phase, rise, frequency, setup } = spring;
    if (spring.held || setup.shake === 0) return this.disturb();
    const stride = 2 * Math.PI * frequency * SPRING_STEP;
    const wrapped = phase < this.lastPhase;
    this.lastPhase = phase;
    // A step that crosses the end of a cycle is shared between the two.
    if (wrapped) {
      this.add(rise, phase, stride - phase);
      if (this.whole) this.finishCycle(spring);
      this.sums.fill(0);
      this.whole = true;
    }
    this.add(rise, phase, wrapped ? phase : stride);
    if (!this.settled || !sweeping) return;
    this.sweepAt++;
    spring.frequency = this.sweptFrequency(spring);
    this.disturb();
  }

  private add(rise: number, phase: number, weight: number): void {
    this.sums[0] += (rise * Math.sin(phase) * weight) / Math.PI;
    this.sums[1] += (rise * Math.cos(phase) * weight) / Math.PI;
  }

  private finishCycle({ frequency, setup, hitsStop }: Spring): void {
    const { sums, last, points } = this;
    const size = Math.hypot(sums[0], sums[1]);
    const change = Math.hypot(sums[0] - last[0], sums[1] - last[1]);
    // What is left of the start loses at least this share of itself in each cycle.
    const own = 2 * Math.PI * bounceFrequency(setup);
    const slowestDecay = Math.min(setup.drag / 2, own ** 2 / setup.drag);
    this.settled = change < SETTLED * size * (1 - Math.exp(-slowestDecay / frequency));
    this.gain = size / setup.shake;
    [last[0], last[1]] = sums;
    // The curve is that of the spring alone.
    if (this.settled && !hitsStop) points.set(frequency, this.gain);
    if (points.size > MAX_POINTS) points.delete(points.keys().next().value!);
  }
}
