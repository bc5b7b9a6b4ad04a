/** The rate at which a positive quantity has lately been growing or dying away. */
import { fitLine, type LineFit } from './line-fit.ts';
import { median } from './scalar.ts';

/** A line through the logarithms, so that `slope` is the rate. */
export interface Trend extends LineFit {
  /** The stretch of time that it fits. */
  readonly from: number;
  readonly to: number;
  /** Whether the change over that time is slight, or lost in the scatter. */
  readonly steady: boolean;
}

const MIN_SAMPLES = 4;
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
  const residuals = logs.slice(2).map((last, i) => {
    const along = (times[i + 1] - times[i]) / (times[i + 2] - times[i]);
    const residual = logs[i + 1] - logs[i] - along * (last - logs[i]);
    return Math.abs(residual) / Math.hypot(1, along, 1 - along);
  });
  return median(residuals) / NORMAL_MEDIAN;
}

/**
 * Fits the longest final stretch of the samples that is straight on a logarithmic scale. The times
 * must rise. It is undefined if there are too few.
 */
export function recentTrend(
  times: readonly number[],
  values: readonly number[],
): Trend | undefined {
  if (times.length < MIN_SAMPLES) return undefined;
  const logs = values.map(Math.log);
  const allowed = STRAIGHT + 1.5 * jitterOf(times, logs);
  const fitLast = (count: number): LineFit => fitLine(times.slice(-count), logs.slice(-count));

  // A short stretch may look bent by chance, so every length is tried.
  let [longest, fit] = [MIN_SAMPLES, fitLast(MIN_SAMPLES)];
  for (let count = MIN_SAMPLES; count < times.length;) {
    count = Math.min(Math.ceil(count * LENGTHENING), times.length);
    const longer = fitLast(count);
    // A slow oscillation is not jitter, but it also averages out. A true bend makes the slope less certain
    // instead.
    if (longer.scatter <= allowed || longer.slopeError < fit.slopeError)
      [longest, fit] = [count, longer];
  }
  const [from, to] = [times[times.length - longest], times[times.length - 1]];
  const steady = Math.abs(fit.slope) < Math.max(SLIGHT / (to - from), 2 * fit.slopeError);
  return { ...fit, from, to, steady };
}
