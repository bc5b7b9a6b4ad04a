import type { Sea } from './sea.ts';

/** The wave gauges stand on a spiral, a few wavelengths apart, so that they see different waves. */
const GAUGES = 24;
/** The most waves that are remembered. */
const MAX_WAVES = 3000;

/**
 * Measures a sea as oceanographers do. A wave runs from one upward crossing of still water to the
 * next, and its height is from its lowest point to its highest.
 */
export class WaveGauges {
  /** m, oldest first. */
  readonly heights: number[] = [];

  private readonly gauges: Record<'x' | 'y' | 'last' | 'lowest' | 'highest', number>[];
  private sumOfSquares = 0;
  private samples = 0;

  constructor(
    private readonly sea: Sea,
    wavelength: number,
  ) {
    this.gauges = Array.from({ length: GAUGES }, (_, i) => {
      const [radius, bearing] = [3.3 * wavelength * Math.sqrt(i), 2.4 * i];
      const [x, y] = [radius * Math.cos(bearing), radius * Math.sin(bearing)];
      // No wave is counted until one has been seen from its start.
      return { x, y, last: NaN, lowest: NaN, highest: NaN };
    });
  }

  /** m: the standard deviation of the surface. */
  get deviation(): number {
    return Math.sqrt(this.sumOfSquares / Math.max(1, this.samples));
  }

  /** m: the least of the highest third of the waves, and their mean, which is the significant height. */
  highestThird(): { from: number; mean: number } | undefined {
    const third = Float64Array.from(this.heights)
      .sort()
      .subarray(Math.ceil((2 * this.heights.length) / 3));
    if (third.length === 0) return undefined;
    return { from: third[0], mean: third.reduce((sum, height) => sum + height) / third.length };
  }

  /** Call it some dozens of times in each period. */
  read(cycles: number): void {
    const { heights } = this;
    for (const gauge of this.gauges) {
      const height = this.sea.heightAt(gauge.x, gauge.y, cycles);
      if (gauge.last < 0 && height >= 0) {
        if (gauge.highest > gauge.lowest) heights.push(gauge.highest - gauge.lowest);
        gauge.lowest = gauge.highest = height;
      }
      gauge.lowest = Math.min(gauge.lowest, height);
      gauge.highest = Math.max(gauge.highest, height);
      gauge.last = height;
      this.sumOfSquares += height * height;
    }
    this.samples += GAUGES;
    if (heights.length > MAX_WAVES) heights.splice(0, heights.length - MAX_WAVES);
  }
}
