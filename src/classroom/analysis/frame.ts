/** An axis that holds a graph's values. */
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

export interface Framed extends Axis {
  /** This is taken from the values, which are then divided by `unit`, so that the ticks fit. */
  readonly offset: number;
  readonly unit: number;
}

export function onAxis(value: number, { offset, unit }: Framed): number {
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

/** A log axis that spans less than a decade, with ticks at equal steps. */
function shortLogFrame(least: number, most: number, title: string): Framed {
  const unit = plainUnit(most);
  const margin = (most / least) ** MARGIN;
  const [low, high] = [least / margin / unit, (most * margin) / unit];
  const step = roundPast((high - low) / 6, 1);
  const ticks = Array.from({ length: 6 }, (_, i) =>
    toDigits((Math.ceil(low / step) + i) * step, 9),
  );
  return {
    range: [low, high],
    log: true,
    ticks: ticks.filter((tick) => tick <= high),
    title: titleWith(title, 0, unit),
    offset: 0,
    unit,
  };
}

/** A linear axis that counts from a round number just under the values. */
function narrowFrame(least: number, most: number, title: string): Framed {
  const exponent = Math.ceil(Math.log10(most - least));
  const offset = decade(exponent, Math.floor(least / decade(exponent) + 1e-3));
  const unit = plainUnit(most - offset);
  const margin = MARGIN * (most - least);
  return {
    range: [(least - offset - margin) / unit, (most - offset + margin) / unit],
    title: titleWith(title, offset, unit),
    offset,
    unit,
  };
}

export function frame(values: readonly number[], log: boolean, title: string): Framed {
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b));
  const reach = Math.max(-least, most) || 1;
  const span = most - least > ROUNDING * reach ? most - least : 0;
  if (span > 0 && span < NARROW * reach) {
    // Over so narrow a range, a log axis and a linear one look the same.
    return narrowFrame(least, most, title);
  }
  if (log && span > 0 && most < SHORT_LOG * least) return shortLogFrame(least, most, title);
  if (log)
    return { range: [roundPast(least, -1), roundPast(most, 1)], log, title, offset: 0, unit: 1 };
  const [low, high] =
    span > NEAR_ZERO * reach ? [Math.min(least, 0), Math.max(most, 0)] : [least, most];
  const margin = span > 0 ? MARGIN * (high - low) : 0.2 * reach;
  const unit = plainUnit(reach);
  return {
    range: [(low === 0 && least > 0 ? 0 : low - margin) / unit, (high + margin) / unit],
    title: titleWith(title, 0, unit),
    offset: 0,
    unit,
  };
}
