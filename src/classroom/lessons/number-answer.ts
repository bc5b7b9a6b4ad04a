/** Reads and marks the answer to a question that asks for a number. */
import type { NumberQuestion } from '../../core/lesson.ts';
import { parseNumber, withoutUnit } from '../../core/numbers.ts';

/** A share of the values. It keeps the noise of binary fractions from failing an answer at the tolerance's edge. */
const ROUNDING = 1e-12;

/** The number, which the question's unit may follow. It is undefined for anything else. */
export function readNumber({ unit }: NumberQuestion, typed: string): number | undefined {
  const number = parseNumber(withoutUnit(typed, unit));
  return Number.isFinite(number) ? number : undefined;
}

/** It is undefined if the question has no right value. */
export function isRightNumber(question: NumberQuestion, typed: string): boolean | undefined {
  const { value, tolerance } = question;
  if (value === undefined) return undefined;
  const error = Math.abs((readNumber(question, typed) ?? NaN) - value);
  return error <= tolerance + ROUNDING * (Math.abs(value) + tolerance);
}
