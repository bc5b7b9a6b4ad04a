/** Makes a table from a file's headings and rows, or says why they are ambiguous. */
import { excerpt } from '../../core/settings.ts';
import type { PlainTable } from '../notebook/cells.ts';
import { converted, parseColumn } from './columns.ts';
import { unguarded } from './guard.ts';
import { isValue, kindOf } from './kinds.ts';
import { isHeading } from './layout.ts';
import { MAX_CELLS, MAX_COLUMNS, MAX_ROWS } from './limits.ts';
import { extentOf, type Line, type Layout } from './lines.ts';
import { marksIn, resolveValue, valueWith, type Mark } from './numbers.ts';
import { text } from './strings.ts';

export interface Imported extends Omit<PlainTable, 'title'> {
  /** What stood above the header, and any comments. */
  notes: string;
}

export function checkSize(rows: number, columns: number): void {
  if (rows > MAX_ROWS) throw new Error(text().tooManyRows);
  if (columns > MAX_COLUMNS || rows * columns > MAX_CELLS) throw new Error(text().tooManyColumns);
}

function isSecondHeader({ cells }: Line, headings: readonly string[]): boolean {
  const given = cells.filter((cell) => kindOf(cell) !== 'empty');
  if (given.length < 2 || given.some(isValue)) return false;
  return given.filter(isHeading).length > 1 || given.every((cell) => headings.includes(cell));
}

/** The first row that is longer than the header, perhaps because commas have cut its numbers in two. */
function cutRow({ headings, rows }: Layout): Line | undefined {
  const long = rows.filter((row) => extentOf(row) > headings.length);
  if (long.length === rows.length && rows.some((row) => /\d\.\d/.test(row.text))) return undefined;
  return long.find((row) => {
    const pairs = row.text.match(/(?<=^|,) *[-+]?\d+,(?:\d+|\d{3}\.\d+)(?=,|$| ?\p{L})/gu) ?? [];
    return pairs.length >= extentOf(row) - headings.length;
  });
}

function checkRows(layout: Layout, delimiter: string, decimal: Mark | undefined): void {
  const { header, headings, rows } = layout;
  if (rows.length === 0) throw new Error(text().noRows);
  if (!header) return;
  const second = rows.find((row) => isSecondHeader(row, headings));
  if (second) throw new Error(text().secondHeader(String(second.number)));
  const cut = delimiter === ',' && decimal !== '.' && cutRow(layout);
  if (cut) throw new Error(text().longLine(String(cut.number), excerpt(cut.text)));
}

function noteOf({ text: whole, cells }: Line, delimiter: string): string {
  if (delimiter === ' ') return whole.trim();
  return cells.filter(Boolean).join(`${delimiter} `.replace('\t', ''));
}

/** Without a `decimal` mark, the numbers round one such as 1,234 settle what it means. */
export function tableOf(layout: Layout, delimiter: string, decimal?: Mark): Imported {
  const { headings, rows, notes } = layout;
  const width = rows.reduce((most, row) => Math.max(most, extentOf(row)), headings.length);
  checkSize(rows.length, width);
  checkRows(layout, delimiter, decimal);
  const used = Array.from({ length: width }, (_, i) => i).filter(
    (i) => headings[i] || rows.some(({ cells }) => cells[i]),
  );
  const columns = used.map((i, index) =>
    parseColumn(
      unguarded(headings[i] || text().column(String(index + 1))),
      rows.map(({ cells }) => cells[i] ?? ''),
    ),
  );
  const inColumns = columns.map(({ numbers }) => marksIn(numbers));
  const inFile = new Set(inColumns.flatMap((marks) => [...marks]));
  const valuesOf = ({ number, cells }: Line, row: number): PlainTable['rows'][number] =>
    used.map((i, column) => {
      const written = columns[column].numbers[row];
      if (!written) return cells[i] ? unguarded(cells[i]) : null;
      const marks = inColumns[column].size > 0 ? inColumns[column] : inFile;
      const value = decimal ? valueWith(written, decimal) : resolveValue(written, marks, delimiter);
      if (value === undefined) throw new Error(text().ambiguous(String(number), cells[i]));
      return converted(value, written.factor);
    });
  return {
    notes: notes.map((line) => noteOf(line, delimiter)).join('\n'),
    columns: columns.map(({ heading }) => heading),
    rows: rows.map(valuesOf),
  };
}
