/** Measurements from a spreadsheet, as a file or pasted. docs/notebook.md gives the rules. */
import Papa from 'papaparse';
import { excerpt } from '../../core/settings.ts';
import type { PlainTable } from '../notebook/cells.ts';
import { withoutCellUnits, type TextColumn } from './cell-units.ts';
import { unguarded } from './guard.ts';
import { extentOf, layoutOf, meritOf, SAMPLE, type Line } from './layout.ts';
import { marksIn, settle, withPlainDigits, writtenNumber } from './numbers.ts';
import { text } from './strings.ts';

const MOST_BYTES = 5_000_000;
const MOST_ROWS = 50_000;
/** A little more than the widest surface that the app exports. */
const MOST_COLUMNS = 1100;
/** Characters from which the delimiter is chosen. */
const SNIFFED = 50_000;
/** Of two that do equally well, the earlier is taken. */
const DELIMITERS = ['\t', ';', ',', '，'];

const SEVERAL_NUMBERS = /^[-+]?[\d.,]+[ ;|]+[-+]?\d/;

/** A title such as `"Faraday" waves`, whose quotes are not those of a cell. */
const QUOTED_OPENING = /^"([^"\n]+)"(?= *[^\s",;])/;

export interface Imported extends PlainTable {
  /** What stood above the header. */
  notes: string;
}

/** Stops after `most` lines that are not blank. `broken` is the first line whose quotes are wrong. */
function linesOf(
  content: string,
  delimiter: string,
  most: number,
): { lines: Line[]; broken?: number } {
  const lines: Line[] = [];
  let broken: number | undefined;
  let number = 1;
  Papa.parse<string[]>(content, {
    delimiter,
    newline: '\n',
    step({ data, errors }, parser) {
      if (errors.length > 0) broken ??= number;
      const cells = data.map((cell) => withPlainDigits(cell.trim()));
      if (cells.some(Boolean)) lines.push({ number, cells });
      number += data.join().split('\n').length;
      if (lines.length >= most) parser.abort();
    },
  });
  return { lines, broken };
}

function delimiterOf(content: string): string {
  const merits = DELIMITERS.map((each) => {
    const { lines } = linesOf(content.slice(0, SNIFFED), each, SAMPLE);
    // One that leaves nothing shows that the file holds only delimiters.
    return lines.length > 0 ? meritOf(lines) : Infinity;
  });
  return DELIMITERS[merits.indexOf(Math.max(...merits))];
}

function valuesOf(
  rows: readonly Line[],
  columns: readonly TextColumn[],
  delimiter: string,
): PlainTable['rows'] {
  const numbers = columns.map(({ cells }) => cells.map(writtenNumber));
  const inColumns = numbers.map(marksIn);
  const inFile = new Set(inColumns.flatMap((marks) => [...marks]));
  return rows.map(({ number }, row) =>
    columns.map(({ cells }, column) => {
      const written = numbers[column][row];
      if (!written) return cells[row] ? unguarded(cells[row]) : null;
      const marks = inColumns[column].size > 0 ? inColumns[column] : inFile;
      const value = settle(written, marks, delimiter);
      if (value === undefined) throw new Error(text().ambiguous(String(number), cells[row]));
      return value;
    }),
  );
}

function parse(title: string, whole: string): Imported {
  const unix = whole.replace(/\r\n?/g, '\n');
  // Excel's way of naming the delimiter.
  const [named = '', given] = /^"?sep=(.)"?(?=\n)/i.exec(unix) ?? [];
  const content = unix.slice(named.length).replace(QUOTED_OPENING, '“$1”');
  const delimiter = given ?? delimiterOf(content);
  const { lines, broken } = linesOf(content, delimiter, MOST_ROWS + SAMPLE);
  if (broken) throw new Error(text().quotes(String(broken)));
  if (lines.length === 0) throw new Error(text().empty);
  if (lines.some(({ cells }) => cells.length > MOST_COLUMNS))
    throw new Error(text().tooManyColumns);
  const { above, headings, rows, secondHeader } = layoutOf(lines);
  if (rows.length > MOST_ROWS || lines.length === MOST_ROWS + SAMPLE)
    throw new Error(text().tooManyRows);
  if (rows.length === 0) throw new Error(text().noRows);

  if (secondHeader) throw new Error(text().secondHeader(String(secondHeader.number)));

  const width = headings?.length ?? rows.reduce((most, line) => Math.max(most, extentOf(line)), 0);
  const long = rows.find((line) => extentOf(line) > width);
  if (long)
    throw new Error(text().longLine(String(long.number), excerpt(long.cells.join(delimiter))));
  const uncut = width === 1 && rows.find(({ cells: [cell] }) => SEVERAL_NUMBERS.test(cell));
  if (uncut) throw new Error(text().uncut(String(uncut.number), excerpt(uncut.cells[0])));
  if (width * rows.length > MOST_BYTES) throw new Error(text().tooManyColumns);
  const used = Array.from({ length: width }, (_, i) => i).filter(
    (i) => headings?.[i] || rows.some(({ cells }) => cells[i]),
  );
  const columns = used.map((i, place) =>
    withoutCellUnits({
      heading: unguarded(headings?.[i] || text().column(String(place + 1))),
      cells: rows.map(({ cells }) => cells[i] ?? ''),
    }),
  );
  return {
    title,
    notes: above
      .map(({ cells }) => cells.filter(Boolean).join(`${delimiter} `.replace('\t', '')))
      .join('\n'),
    columns: columns.map(({ heading }) => heading),
    rows: valuesOf(rows, columns, delimiter),
  };
}

function decode(bytes: ArrayBuffer, encoding: string): string {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    const content = decoder.decode(bytes);
    if (!content.includes('\0')) return content;
  } catch {
    // The message below says it better.
  }
  throw new Error(text().notUtf8);
}

/** Rejects with a message that names the cause. */
export async function readCsv(file: File, encoding: string = 'utf-8'): Promise<Imported> {
  if (file.size > MOST_BYTES) throw new Error(text().tooLarge);
  return parse(
    file.name.replace(/(?<=.)\.[a-z]{3,4}$/i, ''),
    decode(await file.arrayBuffer(), encoding),
  );
}
