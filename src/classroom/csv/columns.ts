/** Turns a column of a file's cells into numbers and text. */
import { toDigits } from '../../physics/numerics/scalar.ts';
import { conversion, headingOf, isUnit, splitHeading } from '../notebook/units.ts';
import { mostCommon, kindOf, splitLabel, splitUnit } from './kinds.ts';
import { writtenNumber, type Written } from './numbers.ts';

export interface ParsedColumn {
  readonly heading: string;
  /** For each cell that holds a number: the number, and what turns it into the column's unit. */
  readonly numbers: readonly ((Written & { readonly factor?: number }) | undefined)[];
}

/** Takes off a label that every cell has, as in "T=20.5". */
function withoutLabel(cells: readonly string[]): readonly string[] {
  const label = splitLabel(cells.find(Boolean) ?? '')?.label;
  const shared = label && cells.every((cell) => !cell || splitLabel(cell)?.label === label);
  return shared ? cells.map((cell) => splitLabel(cell)?.value ?? '') : cells;
}

/** The unit of a column's cells: the heading's, or else one that suits all of them. */
function unitOf(heading: string, others: readonly string[], numbers: number): string | undefined {
  const given = splitHeading(heading).unit;
  const units = others.flatMap((cell) => splitUnit(cell)?.unit ?? []);
  if (isUnit(given) || units.includes(given)) return given;
  const unit = mostCommon(units.toReversed());
  if (!unit || units.some((each) => conversion(each, unit) === undefined)) return undefined;
  // A column of remarks may hold "5 mm" or "2nd try" here and there.
  const remarks = others.length - units.length;
  const shared = isUnit(unit)
    ? remarks <= units.length + numbers
    : remarks === 0 && units.length > 1 && others.every((cell) => /\d \S+$/.test(cell));
  return shared ? unit : undefined;
}

/** Cells such as "20 Hz" and "1.2 kHz" become numbers in one unit, which joins the heading. */
export function parseColumn(heading: string, labelled: readonly string[]): ParsedColumn {
  const cells = withoutLabel(labelled);
  const plain = cells.map(writtenNumber);
  const others = cells.filter((cell, i) => !plain[i] && kindOf(cell) !== 'empty');
  const unit = unitOf(heading, others, plain.filter(Boolean).length);
  if (!unit) return { heading, numbers: plain };
  return {
    heading: unit === splitHeading(heading).unit ? heading : headingOf(heading, unit),
    numbers: cells.map((cell, i) => {
      const parts = plain[i] ? undefined : splitUnit(cell);
      const factor = parts && conversion(parts.unit, unit);
      return factor ? { ...writtenNumber(parts.number)!, factor } : plain[i];
    }),
  };
}

/** Twelve digits leave out the noise of binary fractions. */
export function converted(value: number, factor: number = 1): number {
  return factor === 1 ? value : toDigits(value * factor, 12);
}
