/** The rate at which a positive quantity has lately been growing or dying away. */
import { fitLine, type LineFit } from './line-fit.ts';
import { median } from './scalar.ts';

/** A line through the logarithms, so that `slope` is the rate. */
export interface Trend extends LineFit {
  /** The stretch of time that it fits. */
  readonly from: number;
  readonly to: number;
  /** The change over that stretch is slight, or lost in the scatter. */
  readonly steady: boolean;
}

const FEWEST_SAMPLES = 4;
/** Each stretch that is tried holds this many times the samples of the last. */
const LENGTHENING = 1.25;
/** The rms bend in the logarithm, beyond the samples' own jitter, that still counts as straight. */
const STRAIGHT = 0.005;
/** The change in the logarithm that counts as none. */
const SLIGHT = 0.03;
/** The median of |x| for a normal x with a standard deviation of 1. */
const NORMAL_MEDIAN = 0.6745;

/** The noise from one sample to the next. A median, so that a bend in the curve adds little. */
function jitterOf(times: readonly number[], logs: readonly number[]): number {
  const misses = logs.slice(2).map((last, i) => {
    const along = (times[i + 1] - times[i]) / (times[i + 2] - times[i]);
    const miss = logs[i + 1] - logs[i] - along * (last - logs[i]);
    return Math.abs(miss) / Math.hypot(1, along, 1 - along);
  });
  return median(misses) / NORMAL_MEDIAN;
}

/**
 * Fits the longest final stretch of the samples that is straight on a logarithmic scale. The times
 * must rise. It is undefined if there are too few.
 */
export function recentTrend(
  times: readonly number[],
  values: readonly number[],
): Trend | undefined {
  if (times.length < FEWEST_SAMPLES) return undefined;
  const logs = values.map(Math.log);
  const allowed = STRAIGHT + 1.5 * jitterOf(times, logs);
  const fitLast = (count: number): LineFit => fitLine(times.slice(-count), logs.slice(-count));

  // A short stretch may look bent by chance, so every length is tried.
  let [longest, fit] = [FEWEST_SAMPLES, fitLast(FEWEST_SAMPLES)];
  for (let count = FEWEST_SAMPLES; count < times.length;) {
    count = Math.min(Math.ceil(count * LENGTHENING), times.length);
    const longer = fitLast(count);
    // A slow wobble is no jitter, but it too averages out. A true bend only makes the slope less sure.
    if (longer.scatter <= allowed || longer.slopeError < fit.slopeError)
      [longest, fit] = [count, longer];
  }
  const [from, to] = [times[times.length - longest], times[times.length - 1]];
  const steady = Math.abs(fit.slope) < Math.max(SLIGHT / (to - from), 2 * fit.slopeError);
  return { ...fit, from, to, steady };
}
