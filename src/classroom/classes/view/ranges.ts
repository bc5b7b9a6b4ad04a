/** Chooses what a class's graph and histogram show, so that one wild value cannot flatten the rest. */
import { roundStep } from '../../../ui/plot-scales.ts';

/** The theory sets the range if at least this share of the values lie near it. */
const LEAST_SHARE = 1 / 3;
/** Tukey's outer fence, in interquartile ranges. */
const FENCE = 3;
/** The least reach beyond the usual values, as a share of their size. */
const LEAST_REACH = 0.25;
const MOST_BINS = 14;

/** The values that are near enough to the theory's, or failing that to most of the others. */
export function withoutWild(
  values: readonly number[],
  theory: readonly number[],
  log: boolean = false,
): number[] {
  const scale = log ? Math.log : Number;
  const near = (low: number, high: number, spans: number): number[] => {
    const least = LEAST_REACH * (log ? 1 : Math.max(-low, high));
    // A log axis may span many decades, and reaches at most one further.
    const reach = Math.min(Math.max(spans * (high - low), least), log ? Math.LN10 : Infinity);
    return values.filter((value) => scale(value) >= low - reach && scale(value) <= high + reach);
  };
  if (theory.length > 0) {
    const kept = near(scale(Math.min(...theory)), scale(Math.max(...theory)), 0.5);
    if (kept.length >= LEAST_SHARE * values.length) return kept;
  }
  const sorted = values.map((value) => scale(value)).sort((a, b) => a - b);
  const quartile = (share: number): number =>
    sorted[Math.round(share * (sorted.length - 1) - 0.01)];
  return near(quartile(0.25), quartile(0.75), FENCE);
}

export interface Bins {
  /** The lower edge of the first. */
  readonly start: number;
  readonly width: number;
  readonly counts: readonly number[];
  /** How many values lie outside all of them. */
  readonly beyond: number;
  indexOf(this: void, value: number): number;
}

/** The true value is in the middle of a bin, and the bins span its `tolerance`, which is a share of it. */
export function binsOf(
  values: readonly number[],
  truth: number | undefined,
  tolerance: number,
): Bins {
  const band = truth === undefined ? [] : [truth * (1 - tolerance), truth * (1 + tolerance)];
  const shown = [...withoutWild(values, band), ...band];
  const [low, high] = [Math.min(...shown), Math.max(...shown)];
  const width = roundStep(Math.max(high - low, 0.01 * Math.abs(high) || 1e-3) / MOST_BINS);
  const centre = truth ?? 0;
  const start = centre + (Math.round((low - centre) / width) - 1.5) * width;
  const indexOf = (value: number): number => Math.floor((value - start) / width);
  const counts = Array.from({ length: indexOf(high) + 2 }, () => 0);
  const inside = values.map(indexOf).filter((index) => index >= 0 && index < counts.length);
  for (const index of inside) counts[index]++;
  return { start, width, counts, beyond: values.length - inside.length, indexOf };
}
