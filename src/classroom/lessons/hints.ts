/** Notices a measurement by hand that is far from the theory's value, and asks about its likeliest cause. */
import type { Lesson, Page } from '../../core/lesson.ts';
import type { Table } from '../../core/table.ts';
import { checkRows } from '../classes/marks/rows.ts';
import { rowId } from './tables.ts';
import { text } from './strings.ts';
import { marginFor, toleranceFor } from './tolerances.ts';

/** Every group's value is within this factor of the first group's. */
const SECRET_FACTOR = 2.5;

/** The hint for this value of one of the page's trials. It is empty if the value is believable. */
export function hintFor(lesson: Lesson, page: Page, trial: number, value: number): string {
  const { hints } = text();
  if (!Object.hasOwn(hints, page.measuring!.quantity)) return '';
  const quantity = page.measuring!.quantity as keyof typeof hints;
  // Every group is compared with the same value, so that a hint says nothing about its secret.
  const { trials } = lesson.pages('').find(({ id }) => id === page.id)!;
  const expected = trials![trial].expected?.()[quantity];
  // The hints speak of the built-in lessons' set-ups, and the theory may not describe a teacher's own.
  if (expected === undefined || lesson.activity?.isCopy === false) return '';
  const hint = hints[quantity];
  if (lesson.secret)
    return value > expected * SECRET_FACTOR || value < expected / SECRET_FACTOR ? hint : '';
  // Two lines make two angles, and either may have been measured.
  const readings = quantity === 'angle' ? [value, 180 - value] : [value];
  const margin = marginFor(quantity, expected);
  return readings.some((each) => Math.abs(each - expected) <= margin) ? '' : hint;
}

/** The indices of the page's trials whose recorded rows are far from the theory's. It is empty where that would give a secret away. */
export function doubtfulTrials(lesson: Lesson, page: Page, rows: Table['rows']): number[] {
  const { quantity = '', record } = page.measuring ?? {};
  if (!record || !Object.hasOwn(text().hints, quantity)) return [];
  if (lesson.secret || lesson.activity?.isCopy === false) return [];
  // The theory's values may take a while to calculate.
  if (!page.trials!.some((_, trial) => rowId(page, trial) in rows)) return [];
  return checkRows(page, rows, toleranceFor(quantity)).flatMap(({ value, isRight }, trial) =>
    value !== undefined && isRight === false ? trial : [],
  );
}
