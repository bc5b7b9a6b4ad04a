import { recentTrend, type Trend } from '../numerics/trend.ts';
import { NOISE_HEIGHT } from './response.ts';

/** s: no rate is fitted further back than this. */
const LONGEST_STRETCH = 20;

export type Growth =
  { readonly kind: 'tooFew' | 'noise' } | { readonly kind: 'trend'; readonly trend: Trend };

/** How the waves' height (mm) has been changing lately, and after the time `since` (s). */
export function readGrowth(
  times: readonly number[],
  heights: readonly number[],
  since: number,
): Growth {
  const last = times.length - 1;
  if (heights[last] < NOISE_HEIGHT) return { kind: 'noise' };
  const start = Math.max(since, times[last] - LONGEST_STRETCH);
  const first = 1 + times.findLastIndex((time, i) => time < start || !(heights[i] >= NOISE_HEIGHT));
  const trend = recentTrend(times.slice(first), heights.slice(first));
  return trend ? { kind: 'trend', trend } : { kind: 'tooFew' };
}
