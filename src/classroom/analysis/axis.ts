/** Chooses an axis's range, unit and ticks to fit a graph's values. */
import { decimalMark } from '../../core/numbers.ts';
import { toDigits } from '../../physics/numerics/scalar.ts';
import { formatCompact } from '../../ui/graph-card.ts';
import type { Axis } from '../../ui/plot-figure.ts';
import { decade, plainUnit } from '../../ui/plot-scales.ts';

/** Zero is shown if the data reach at least this share of the way to it. */
const NEAR_ZERO = 0.6;
/** With a smaller span ÷ the values' size, the ticks would be too long, so they count from an offset. */
const NARROW = 2e-3;
/** Values that differ by less than this share of their size differ only by rounding. */
const ROUNDING = 1e-15;
/** With a smaller ratio of its ends, a log axis has too few ticks at 1, 2 and 5. */
const SHORT_LOG = 3;
/** The margin at each end ÷ the span. */
const MARGIN = 0.06;

export interface ScaledAxis extends Axis {
  /** `offset` is subtracted from the values, which are then divided by `unit`, so that the ticks fit. */
  readonly offset: number;
  readonly unit: number;
}

export function onAxis(value: number, { offset, unit }: ScaledAxis): number {
  return (value - offset) / unit;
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

function titleWith(title: string, offset: number, unit: number): string {
  const size = String(Math.abs(offset)).replace('.', decimalMark);
  const shifted = offset ? `${title} ${offset > 0 ? '−' : '+'} ${size}` : title;
  if (unit === 1) return shifted;
  return `${offset ? `[${shifted}]` : shifted} × ${formatCompact(unit)}`;
}

/** An axis from `low` to `high`, which are already measured from `offset`. Its ticks count in `unit`. */
function scaledAxis(
  low: number,
  high: number,
  title: string,
  unit: number,
  offset = 0,
): ScaledAxis {
  return { range: [low / unit, high / unit], title: titleWith(title, offset, unit), offset, unit };
}

/** A log axis that spans less than a decade, with ticks at equal steps. */
function shortLogAxis(min: number, max: number, title: string): ScaledAxis {
  const unit = plainUnit(max);
  const margin = (max / min) ** MARGIN;
  const axis = scaledAxis(min / margin, max * margin, title, unit);
  const [low, high] = axis.range;
  const step = roundPast((high - low) / 6, 1);
  const ticks = Array.from({ length: 6 }, (_, i) =>
    toDigits((Math.ceil(low / step) + i) * step, 9),
  );
  return { ...axis, log: true, ticks: ticks.filter((tick) => tick <= high) };
}

/** A linear axis that counts from a round number just under the values. */
function narrowAxis(min: number, max: number, title: string): ScaledAxis {
  const exponent = Math.ceil(Math.log10(max - min));
  const offset = decade(exponent, Math.floor(min / decade(exponent) + 1e-3));
  const unit = plainUnit(max - offset);
  const margin = MARGIN * (max - min);
  return scaledAxis(min - offset - margin, max - offset + margin, title, unit, offset);
}

/** A linear axis shows zero if the values span at least the share `nearZero` of the way to it. */
export function fitAxis(
  values: readonly number[],
  log: boolean,
  title: string,
  nearZero: number = NEAR_ZERO,
): ScaledAxis {
  const min = values.reduce((a, b) => Math.min(a, b));
  const max = values.reduce((a, b) => Math.max(a, b));
  const reach = Math.max(-min, max) || 1;
  const span = max - min > ROUNDING * reach ? max - min : 0;
  const showsZero = !log && span >= nearZero * reach;
  if (!showsZero && span > 0 && span < NARROW * reach) {
    // Over so narrow a range, a log axis and a linear one look the same.
    return narrowAxis(min, max, title);
  }
  if (log && span > 0 && max < SHORT_LOG * min) return shortLogAxis(min, max, title);
  if (log) return { ...scaledAxis(roundPast(min, -1), roundPast(max, 1), title, 1), log };
  const [low, high] = showsZero ? [Math.min(min, 0), Math.max(max, 0)] : [min, max];
  const margin = high > low && (showsZero || span > 0) ? MARGIN * (high - low) : 0.2 * reach;
  const start = low === 0 && min > 0 ? 0 : low - margin;
  return scaledAxis(start, high + margin, title, plainUnit(reach));
}
