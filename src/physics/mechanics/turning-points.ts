import { fitLine } from '../numerics/line-fit.ts';

/** Seven turning points span three whole swings. */
const POINTS_KEPT = 7;
/** A size that changes by less than this share in each swing is steady. */
const STEADY = 0.01;

export type Trend = 'growing' | 'shrinking' | 'steady' | 'varying';

/** Measures an oscillation from the last few points where it turned round. */
export class TurningPoints {
  /** The largest distance from the middle among the turning points, or 0. */
  farthest = 0;

  /** s, and how far from the middle each was. */
  private readonly times: number[] = [];
  private readonly sizes: number[] = [];
  private lastTime = 0;
  private lastVelocity = 0;

  get latest(): number | undefined {
    return this.sizes.at(-1);
  }

  /** s, there and back. */
  get period(): number | undefined {
    const { times } = this;
    return times.length < 3 ? undefined : times.at(-1)! - times.at(-3)!;
  }

  /** s: the period, if it has kept its time and its size for three whole swings. */
  get steadyPeriod(): number | undefined {
    const { times, sizes, farthest } = this;
    if (times.length < POINTS_KEPT) return undefined;
    const half = (times[POINTS_KEPT - 1] - times[0]) / (POINTS_KEPT - 1);
    const keepsTime = times.every((time, i) => Math.abs(time - times[0] - i * half) < 0.1 * half);
    return keepsTime && Math.min(...sizes) > 0.9 * farthest ? 2 * half : undefined;
  }

  /** 1/s: the rate at which it grows, or decays if that is negative. */
  get growth(): number | undefined {
    return this.times.length < 3 ? undefined : fitLine(this.times, this.sizes.map(Math.log)).slope;
  }

  /** What the size has done in every one of the last three swings. Each side is compared with itself. */
  get trend(): Trend | undefined {
    const { sizes } = this;
    if (sizes.length < POINTS_KEPT) return undefined;
    const changes = sizes.slice(2).map((size, i) => size / sizes[i] - 1);
    if (changes.every((change) => Math.abs(change) < STEADY)) return 'steady';
    if (changes.every((change) => change > 0)) return 'growing';
    return changes.every((change) => change < 0) ? 'shrinking' : 'varying';
  }

  /** Call it when something has disturbed the oscillation. */
  clear(): void {
    this.times.length = this.sizes.length = this.lastVelocity = this.farthest = 0;
  }

  /** Call it after every step. */
  watch(time: number, offset: number, velocity: number): void {
    const { times, sizes, lastTime, lastVelocity } = this;
    if (velocity * lastVelocity < 0 && offset !== 0) {
      const since = ((time - lastTime) * velocity) / (velocity - lastVelocity);
      times.push(time - since);
      sizes.push(Math.abs(offset - (velocity * since) / 2));
      if (times.length > POINTS_KEPT) for (const list of [times, sizes]) list.shift();
      this.farthest = Math.max(...sizes);
    }
    this.lastTime = time;
    this.lastVelocity = velocity;
  }
}
