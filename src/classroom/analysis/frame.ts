/** An axis that holds a graph's values. */
import { briefly } from '../../ui/graph-card.ts';
import type { Axis } from '../../ui/plot-figure.ts';
import { decade, plainUnit } from '../../ui/plot-scales.ts';

/** Zero is shown if the data reach at least this share of the way to it. */
const NEAR_ZERO = 0.6;
/** The least span ÷ the values' size, for ticks of six digits to differ. */
const NARROWEST = 1e-3;

export interface Framed extends Axis {
  /** The values are divided by this, so that the ticks fit. */
  readonly unit: number;
}

/** 1, 2 or 5 times a power of ten, just beyond `value`: above it if `way` is 1, below if it is −1. */
function roundPast(value: number, way: 1 | -1): number {
  const rounds = [0.5, 1, 2, 5, 10, 20].map((digit) =>
    decade(Math.floor(Math.log10(value)), digit),
  );
  return way > 0
    ? rounds.find((round) => round > 1.03 * value)!
    : rounds.findLast((round) => round < value / 1.03)!;
}

export function frame(values: readonly number[], log: boolean, title: string): Framed {
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b));
  if (log) return { range: [roundPast(least, -1), roundPast(most, 1)], log, title, unit: 1 };
  const reach = Math.max(-least, most) || 1;
  const [low, high] =
    most - least > NEAR_ZERO * reach ? [Math.min(least, 0), Math.max(most, 0)] : [least, most];
  const margin = high > low ? Math.max(0.06 * (high - low), NARROWEST * reach) : 0.2 * reach;
  const unit = plainUnit(reach);
  return {
    range: [(low === 0 && least > 0 ? 0 : low - margin) / unit, (high + margin) / unit],
    title: unit === 1 ? title : `${title} × ${briefly(unit)}`,
    unit,
  };
}
