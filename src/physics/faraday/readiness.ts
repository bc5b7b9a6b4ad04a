/** Judges from the history of the waves' height what can be measured from them yet. */
import { fitLine } from '../numerics/line-fit.ts';
import { clamp } from '../numerics/scalar.ts';
import type { Trend } from '../numerics/trend.ts';
import { readGrowth } from '../liquid/growth.ts';
import type { DishModel } from './model.ts';
import { NOISE_HEIGHT } from '../liquid/response.ts';

/** A change of the settings that left the waves of the earlier ones on the water. */
export interface SettingsChange {
  /** s */
  readonly time: number;
  /** 1/s and Hz, before the change. */
  readonly damping: number;
  readonly frequency: number;
}

/** Times are in s, and heights in mm. */
interface Heights {
  times: number[];
  heights: number[];
  undisturbedSince: number;
}

export interface HeightHistory extends Heights {
  settingsChanges: SettingsChange[];
}

/** New waves have replaced the earlier ones once they are this many times as tall as those could still be. */
const DOMINANCE = 5;
/** The earlier waves are taken to decay at this share of their damping rate, to be safe. */
const SLOWEST_DECAY = 0.75;
/** A rate is ready once it has held over this change in the height's logarithm, or for this many s. */
const RATE_HOLDS = { change: 0.5, seconds: 15 };
/** The most that the logarithm may scatter about its line: in all, and as a share of its change. */
const BEND = { total: 0.05, share: 0.03 };
/** The most that a steady height's logarithm drifts, and scatters, while it is watched. */
const STEADY = { drift: 0.03, scatter: 0.03, samples: 3 };
/** A height that has not settled after this many times the wait for a steady one is beating. */
const BEATING_WAITS = 8;

/** Whether waves that earlier settings produced may still be a large part of the surface. */
export function holdsOldWaves(
  { times, heights, settingsChanges }: HeightHistory,
  model: DishModel,
): boolean {
  return settingsChanges.some(({ time, damping, frequency }) => {
    const at = times.findLastIndex((each) => each <= time);
    if (!(heights[at] >= NOISE_HEIGHT)) return false;
    // Heights are partly found from speeds, so waves of another frequency read too tall or too low.
    const ratio = frequency / model.setup.frequency;
    const tallest = heights[at] * Math.max(1, ratio);
    const flat = NOISE_HEIGHT / Math.max(ratio, 1 / ratio);
    const rate = SLOWEST_DECAY * Math.min(damping, model.damping);
    const isRenewed = (height: number, i: number): boolean =>
      i > at &&
      (height < flat || height > DOMINANCE * tallest * Math.exp(rate * (time - times[i])));
    return !heights.some(isRenewed);
  });
}

export interface Regime {
  /**
   * `changing` will become one of the others. `beating` is still neither steady nor exponential after a
   * long wait.
   */
  readonly kind: 'flat' | 'steady' | 'exponential' | 'changing' | 'beating';
  /** 1/s, if a line can be fitted. */
  readonly rate?: number;
}

/** What the height has been doing since the waves were last disturbed. */
export function heightRegime(
  history: Heights,
  model: Pick<DishModel, 'damping' | 'waveFrequency'>,
): Regime {
  const { times, heights, undisturbedSince } = history;
  const growth = readGrowth(times, heights, undisturbedSince);
  if (times.length === 0 || growth.kind === 'noise') return { kind: 'flat' };
  const hold = clamp(2 / model.damping, 10 / model.waveFrequency, 10);
  const now = times.at(-1)!;
  const trend = growth.kind === 'trend' ? growth.trend : undefined;
  if (trend && isExponential(trend)) return { kind: 'exponential', rate: trend.slope };
  if (isSteady(history, hold)) return { kind: 'steady', rate: 0 };
  const kind = now - undisturbedSince > BEATING_WAITS * hold ? 'beating' : 'changing';
  return { kind, rate: trend?.slope };
}

function isExponential({ slope, scatter, from, to }: Trend): boolean {
  const change = Math.abs(slope) * (to - from);
  const slowly = to - from >= RATE_HOLDS.seconds && change > 2 * STEADY.drift;
  return (
    (change >= RATE_HOLDS.change || slowly) && scatter < Math.min(BEND.total, BEND.share * change)
  );
}

/** Whether the height has held for the last `seconds`, undisturbed. */
function isSteady({ times, heights, undisturbedSince }: Heights, seconds: number): boolean {
  const start = times.at(-1)! - seconds;
  const beforeStart = times.findLastIndex((time) => time <= start);
  const first = Math.min(beforeStart, times.length - STEADY.samples);
  if (!(times[first] >= undisturbedSince)) return false;
  const { slope, scatter } = fitLine(times.slice(first), heights.slice(first).map(Math.log));
  return Math.abs(slope) * seconds < STEADY.drift && scatter < STEADY.scatter;
}
