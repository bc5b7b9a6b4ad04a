import { recentTrend, type Trend } from '../numerics/trend.ts';
import { NOISE_HEIGHT } from './response.ts';

/** s: no rate is fitted further back than this. */
const MAX_FIT_SECONDS = 20;
/** Heights that scatter by more than this share are not steady, and only a clear slope counts. */
const MAX_SCATTER = 0.1;
/** A slope is clear if it is this many standard errors from zero. */
const CLEAR_SLOPE = 5;

export type Growth =
  | { readonly kind: 'tooFew' | 'noise' | 'unsteady' }
  | { readonly kind: 'trend'; readonly trend: Trend };

/** How the waves' height (mm) has been changing lately, and after the time `since` (s). */
export function readGrowth(
  times: readonly number[],
  heights: readonly number[],
  since: number,
): Growth {
  const last = times.length - 1;
  if (heights[last] < NOISE_HEIGHT) return { kind: 'noise' };
  const start = Math.max(since, times[last] - MAX_FIT_SECONDS);
  const first = 1 + times.findLastIndex((time, i) => time < start || !(heights[i] >= NOISE_HEIGHT));
  const trend = recentTrend(times.slice(first), heights.slice(first));
  if (!trend) return { kind: 'tooFew' };
  const unclear = Math.abs(trend.slope) < CLEAR_SLOPE * trend.slopeError;
  return trend.scatter > MAX_SCATTER && unclear ? { kind: 'unsteady' } : { kind: 'trend', trend };
}
