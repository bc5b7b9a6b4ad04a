/** Finds the table in a file's lines: what stands above it, its headings, and its rows. */
import { headingOf, isUnit, splitHeading } from '../notebook/units.ts';
import { writtenNumber } from './numbers.ts';

/** One that is not blank. Its cells are trimmed. */
export interface Line {
  /** In the file, from 1. */
  readonly number: number;
  readonly cells: readonly string[];
}

export interface Layout {
  readonly above: readonly Line[];
  /** Absent if the file begins with its numbers. */
  readonly headings: readonly string[] | undefined;
  readonly rows: readonly Line[];
}

/** The lines that are looked at, to find where the table begins. */
export const SAMPLE = 300;

const BRACKETED = /^[([（［](.*)[)\]）］]$/;

const isNumber = (cell: string): boolean => writtenNumber(cell) !== undefined;
const filled = ({ cells }: Line): number => cells.filter(Boolean).length;
const isWords = ({ cells }: Line): boolean => !cells.some(isNumber);

/** The first line with numbers, and no words, where most lines have numbers. */
function firstOfNumbers(lines: readonly Line[]): number {
  const counted = lines.filter((line) => !isWords(line));
  const width = Math.max(0, ...counted.map(({ cells }) => cells.length));
  const numeric = Array.from({ length: width }, (_, i) => i).filter((i) => {
    const cells = counted.map((line) => line.cells[i]).filter(Boolean);
    return 2 * cells.filter(isNumber).length > cells.length;
  });
  const fits = ({ cells }: Line): boolean => numeric.every((i) => !cells[i] || isNumber(cells[i]));
  // A year or a group's number may stand alone above the table.
  const least = Math.min(2, Math.max(...counted.map(filled)));
  const full = lines.findIndex((line) => !isWords(line) && fits(line) && filled(line) >= least);
  return full >= 0 ? full : lines.findIndex((line) => !isWords(line));
}

function isUnits({ cells }: Line): boolean {
  const given = cells.filter((cell) => cell && cell !== '-');
  return (
    given.every((cell) => BRACKETED.test(cell)) || 2 * given.filter(isUnit).length > given.length
  );
}

export function layoutOf(lines: readonly Line[]): Layout {
  const sample = lines.slice(0, SAMPLE);
  const first = firstOfNumbers(sample);
  const before = first < 0 ? sample : sample.slice(0, first);
  const least = first < 0 ? Math.max(...sample.map(filled)) : Math.min(2, filled(sample[first]));
  const isHeader = (line: Line): boolean => filled(line) >= least;
  let header =
    first < 0
      ? before.findIndex(isHeader)
      : before.findLastIndex((line) => isHeader(line) && isWords(line));
  // Headings may be numbers, as they are over a map of heights.
  if (header < 0) header = before.findLastIndex(isHeader);
  if (header < 0) return { above: before, headings: undefined, rows: lines.slice(before.length) };

  const [names, units] = [lines[header - 1], lines[header]];
  const twoLines = header > 0 && isUnits(units) && filled(names) >= filled(units) && isWords(names);
  const unitAt = (i: number): string =>
    (units.cells[i] ?? '').replace(BRACKETED, '$1').replace(/^-$/, '');
  const repeated = JSON.stringify(units.cells);
  return {
    above: lines.slice(0, twoLines ? header - 1 : header),
    headings: twoLines
      ? names.cells.map((name, i) => (splitHeading(name).unit ? name : headingOf(name, unitAt(i))))
      : units.cells,
    // Tables that were pasted one under another repeat their header.
    rows: lines
      .slice(header + 1)
      .filter(({ cells }) => cells[0] !== units.cells[0] || JSON.stringify(cells) !== repeated),
  };
}

/**
 * How well a delimiter has cut the lines: the share of the cells that are numbers, and more for
 * headings that fit them, most of all if there are several.
 */
export function meritOf(lines: readonly Line[]): number {
  const { headings, rows } = layoutOf(lines);
  const cells = rows.flatMap((line) => line.cells).filter(Boolean);
  const numbers = cells.filter(isNumber).length;
  const widest = Math.max(...lines.map((line) => line.cells.length));
  if (numbers === 0) return -1 / widest;
  const fits = headings && rows.every((line) => line.cells.length <= headings.length);
  return (
    numbers / cells.length + (fits ? Math.min(headings.length, 2) / 2 : 0) + (widest > 1 ? 0.1 : 0)
  );
}
