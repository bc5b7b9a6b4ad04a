/** The headings that a header gives, by itself or with the line under it. */
import { headingOf, isUnit, splitHeading } from '../notebook/units.ts';
import { isValue } from './kinds.ts';
import { COMMENT, type Line } from './lines.ts';

const BRACKETED = /^[([（［](.*)[)\]）］]$/;
/** Other single letters are likelier to be symbols or labels, as in "t, x, v". */
const NO_UNIT = /^(?![smgACJKNVW])[a-zA-Z]$/;

export function isUnitsLine({ cells }: Line): boolean {
  const given = cells.filter((cell) => cell && cell !== '-');
  if (given.length === 0) return true;
  // "A" alone is likelier to name a trial than to be amperes.
  const units = given.filter(
    (cell) => BRACKETED.test(cell) || (isUnit(cell) && !NO_UNIT.test(cell)),
  );
  return 2 * units.length > given.length && !given.some(isValue) && units.join() !== 'A';
}

/** `height` is 2 if the lower line holds units, or names the parts of the upper line's columns. */
export function headingsOf(
  upper: Line,
  lower: Line | undefined,
): { headings: string[]; height: number } {
  const names = upper.cells.with(0, upper.cells[0].replace(COMMENT, ''));
  if (lower && isUnitsLine(lower)) {
    const unitAt = (i: number): string =>
      (lower.cells[i] ?? '').replace(BRACKETED, '$1').replace(/^-$/, '');
    const headings = names.map((name, i) =>
      isUnit(splitHeading(name).unit) ? name : headingOf(name, unitAt(i)).trim(),
    );
    return { headings, height: 2 };
  }
  const fillsGap = lower?.cells.some((cell, i) => cell && !names[i]);
  if (!lower || !fillsGap || lower.cells[0] || lower.cells.some(isValue))
    return { headings: names, height: 1 };
  const headings = lower.cells.map((part, i) => {
    const { name, unit } = splitHeading(names.slice(0, i + 1).findLast(Boolean) ?? '');
    return part ? headingOf(`${name} ${part}`.trim(), unit) : (names[i] ?? '');
  });
  return { headings, height: 2 };
}
