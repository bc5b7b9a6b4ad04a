/** Round numbers for a plot's ranges and ticks. */
import { formatSigned } from '../core/numbers.ts';
import { toDigits } from '../physics/numerics/scalar.ts';
import type { Axis } from './plot-figure.ts';

const ROUND = [1, 1.5, 2, 3, 5, 7];

/** The numbers that a tick shows in full. */
const PLAIN = [0.001, 10000];

/** digits × 10^exponent. It is parsed, since powers of ten are not exact in every engine. */
export function decade(exponent: number, digits: number = 1): number {
  return Number(`${digits}e${exponent}`);
}

/** The least round number that is at least `value`, which must be positive. */
export function roundUp(value: number): number {
  const exponent = Math.floor(Math.log10(value));
  const rounds = ROUND.map((digits) => decade(exponent, digits));
  return rounds.find((round) => round >= value) ?? decade(exponent + 1);
}

/** 1, 2 or 5 times a power of ten, and no less than `least`. */
export function roundStep(least: number): number {
  const exponent = Math.floor(Math.log10(least));
  return [1, 2, 5, 10].map((digit) => decade(exponent, digit)).find((step) => step >= least)!;
}

/** From 0 at the start of the axis to 1 at its end. */
export function shareAlong({ range: [low, high], log }: Axis, value: number): number {
  return log ? Math.log(value / low) / Math.log(high / low) : (value - low) / (high - low);
}

/** The power of ten in which to give a linear axis that reaches this far, so that its ticks fit. */
export function plainUnit(reach: number): number {
  return reach >= 0.02 && reach <= 20_000 ? 1 : decade(Math.floor(Math.log10(reach)));
}

/** A round upper limit for a changing quantity. It moves only when it must, so a plot holds still. */
export class SteadyLimit {
  private limit = 0;

  /** The limit never falls below `least`. */
  follow(value: number, least: number): number {
    if (value > this.limit || value < 0.45 * this.limit || least > this.limit) {
      this.limit = roundUp(Math.max(1.1 * value, least));
    }
    return this.limit;
  }
}

/** At most `maxCount` ticks for a logarithmic axis: at 1, 2 and 5, at 1 and 3, or at whole decades. */
export function logTicks(low: number, high: number, maxCount: number): number[] {
  const first = Math.floor(Math.log10(low));
  const exponents = Array.from(
    { length: Math.ceil(Math.log10(high)) - first + 1 },
    (_, i) => first + i,
  );
  const ticksAt = (digits: number[], stride: number): number[] =>
    exponents
      .filter((exponent) => exponent % stride === 0)
      .flatMap((exponent) => digits.map((digit) => decade(exponent, digit)))
      .filter((tick) => tick >= low && tick <= high);
  const fine =
    low >= PLAIN[0] && high <= PLAIN[1] ? [ticksAt([1, 2, 5], 1), ticksAt([1, 3], 1)] : [];
  const choices = [...fine, ...exponents.map((_, i) => ticksAt([1], i + 1))];
  return choices.find((ticks) => ticks.length <= maxCount) ?? [];
}

/** An axis's own ticks, or else about `maxCount` round ones at most. */
export function ticksOf(
  { range: [low, high], log, ticks }: Axis,
  maxCount: number,
): readonly number[] {
  if (ticks || log) return ticks ?? logTicks(low, high, maxCount);
  const step = roundStep((high - low) / maxCount);
  return Array.from({ length: maxCount + 1 }, (_, i) =>
    toDigits((Math.ceil(low / step) + i) * step, 9),
  ).filter((tick) => tick <= high);
}

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** With a true minus sign. Far-off decades are written as powers, to fit beside the axis. */
export function tickLabel(value: number): string {
  const exponent = Math.round(Math.log10(value));
  if ((value < PLAIN[0] || value > PLAIN[1]) && value === decade(exponent)) {
    const raised = String(Math.abs(exponent)).replace(
      /\d/g,
      (digit) => SUPERSCRIPTS[Number(digit)],
    );
    return `10${exponent < 0 ? '⁻' : ''}${raised}`;
  }
  return formatSigned(value, 6);
}
