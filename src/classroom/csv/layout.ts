/** Finds the table in a file's lines: what stands above it, its headings, and its rows. */
import { quantityIn } from '../notebook/headings.ts';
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
  /** A line among the rows that looks like another table's header. */
  readonly secondHeader?: Line;
}

/** The lines that are looked at, to find where the table begins. */
export const SAMPLE = 300;
/** A date or a group's number may pass for a row. With this many, the table has begun. */
const SURELY_ROWS = 3;

const BRACKETED = /^[([（［](.*)[)\]）］]$/;

const isNumber = (cell: string): boolean => writtenNumber(cell) !== undefined;
const filled = ({ cells }: Line): string[] => cells.filter(Boolean);
const isWords = ({ cells }: Line): boolean => !cells.some(isNumber);

export function extentOf({ cells }: Line): number {
  return cells.findLastIndex(Boolean) + 1;
}

function isUnits(line: Line): boolean {
  const given = filled(line).filter((cell) => cell !== '-');
  return (
    given.every((cell) => BRACKETED.test(cell)) || 2 * given.filter(isUnit).length > given.length
  );
}

/** Its cells that name a unit or a quantity. */
function evidenceIn(line: Line): number {
  return filled(line).filter((cell) => isUnit(splitHeading(cell).unit) || quantityIn(cell)).length;
}

/** Tells the lines that have numbers, and no words, where most lines have numbers. */
function rowTest(counted: readonly Line[], width: number): (line: Line) => boolean {
  const numeric = Array.from({ length: width }, (_, i) => i).filter((i) => {
    const cells = counted.map((line) => line.cells[i]).filter(Boolean);
    return 2 * cells.filter(isNumber).length > cells.length;
  });
  return (line) =>
    !isWords(line) &&
    filled(line).length >= Math.min(2, width) &&
    numeric.every((i) => !line.cells[i] || isNumber(line.cells[i]));
}

/** The place of the header, or −1; and of the first row, or −1. */
function headerIn(sample: readonly Line[]): { header: number; first: number } {
  const counted = sample.filter((line) => !isWords(line));
  const width = Math.max(...(counted.length > 0 ? counted : sample).map(extentOf));
  const isRow = rowTest(counted, width);
  const first = sample.findIndex(isRow);
  // "Depth, 10" is a setting, and no sign that the table has begun.
  const sure = sample.filter(
    (line) => isRow(line) && (isNumber(filled(line)[0]) || extentOf(line) > 2),
  );
  const end =
    sure.length >= SURELY_ROWS
      ? sample.indexOf(sure[SURELY_ROWS - 1])
      : sample.findLastIndex(isRow);
  const ranks = sample.slice(0, end < 0 ? undefined : end).flatMap((line, i) => {
    const cells = filled(line);
    if (
      cells.length < Math.min(2, width) ||
      isRow(line) ||
      (i > first && first >= 0 && !isWords(line))
    )
      return [];
    const distinct = new Set(cells).size > 1 || width === 1;
    // In order of weight. Of two that are alike, the one nearer the rows wins.
    const signs = [
      line.cells.length >= width,
      isWords(line),
      distinct && !isUnits(line),
      evidenceIn(line),
      i < first,
      first < 0 ? -i : i,
    ];
    return [{ i, signs: signs.map(Number) }];
  });
  ranks.sort((a, b) => b.signs.map((sign, k) => sign - a.signs[k]).find(Boolean) ?? 0);
  return { header: ranks[0]?.i ?? -1, first };
}

/** The headings that two lines make together, if the lower holds units, or parts of the upper's columns. */
function joined(upper: Line, lower: Line | undefined): string[] | undefined {
  if (!lower || !isWords(lower)) return undefined;
  if (isUnits(lower)) {
    const unitAt = (i: number): string =>
      (lower.cells[i] ?? '').replace(BRACKETED, '$1').replace(/^-$/, '');
    return upper.cells.map((name, i) =>
      splitHeading(name).unit ? name : headingOf(name, unitAt(i)),
    );
  }
  if (lower.cells[0] || !lower.cells.some((cell, i) => cell && !upper.cells[i])) return undefined;
  return lower.cells.map((part, i) => {
    const { name, unit } = splitHeading(upper.cells.slice(0, i + 1).findLast(Boolean) ?? '');
    return part ? headingOf(`${name} ${part}`.trim(), unit) : (upper.cells[i] ?? '');
  });
}

export function layoutOf(lines: readonly Line[]): Layout {
  const { header, first } = headerIn(lines.slice(0, SAMPLE));
  if (header < 0) {
    const start = Math.max(0, first);
    return { above: lines.slice(0, start), headings: undefined, rows: lines.slice(start) };
  }
  const top = lines[header];
  const twoLines = joined(top, lines[header + 1]);
  const same = (a: readonly string[], b: readonly string[]): boolean =>
    a.every((cell, i) => cell === b[i]) && a.length === b.length;
  // Tables that were pasted one under another repeat their header.
  const rows = lines
    .slice(header + (twoLines ? 2 : 1))
    .filter(({ cells }) => !same(cells, top.cells));
  const isHeader = (line: Line): boolean =>
    isWords(line) &&
    filled(line).length > 1 &&
    (evidenceIn(line) > 1 || same(filled(line).sort(), filled(top).sort()));
  return {
    above: lines.slice(0, header),
    headings: twoLines ?? top.cells,
    rows,
    secondHeader: rows.find(isHeader),
  };
}

/**
 * How well a delimiter has cut the lines: the share of the cells that are numbers, and more for
 * headings that fit them, most of all if there are several.
 */
export function meritOf(lines: readonly Line[]): number {
  const { headings, rows } = layoutOf(lines);
  const cells = rows.flatMap(filled);
  const numbers = cells.filter(isNumber).length;
  const widest = Math.max(...lines.map((line) => line.cells.length));
  if (numbers === 0) return -1 / widest;
  const named = headings?.some((heading) => /\p{L}/u.test(heading)) ? headings.length : 0;
  const fits = rows.every((line) => line.cells.length <= named);
  return numbers / cells.length + (fits ? Math.min(named, 2) / 2 : 0) + (widest > 1 ? 0.1 : 0);
}
