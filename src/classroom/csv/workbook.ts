/** Turns each sheet of an Excel workbook into text, which is then read like any other file. */
import { strFromU8, strToU8, zipSync, type Unzipped } from 'fflate';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/universal';
import { toDigits } from '../../physics/numerics/scalar.ts';
import { MAX_BYTES, MAX_CELLS } from './limits.ts';
import type { Source } from './source.ts';
import { text } from './strings.ts';
import { checkSize } from './table.ts';

/** The last row that a sheet can have. */
const LAST_ROW = 1_048_576;
/** The opening tag of a row or a cell. */
const TAG = /<((?:\w+:)?(?:row|c))(\s[^<>]*?)?(\/?)>/g;
const ADDRESS = /\sr=["']([A-Z]*)(\d+)["']/;

/** Column 1 is A, and column 27 is AA. */
export function lettersOf(column: number): string {
  if (column === 0) return '';
  return lettersOf(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));
}

function columnOf(letters: string): number {
  return letters.split('').reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
}

/**
 * Gives each row and cell its address, which a workbook may leave out and the library needs. `cells`
 * counts those that the library will fill in, up to the farthest, which in a small file can be billions.
 */
function withAddresses(xml: string): { xml: string; cells: number } {
  let [row, column, rows, columns] = [0, 0, 0, 0];
  const addressed = xml.replace(TAG, (tag, name: string, rest = '', isEmpty: string) => {
    const [given, letters, digits] = ADDRESS.exec(rest) ?? [];
    if (given) [row, column] = [Number(digits), columnOf(letters)];
    else if (name.endsWith('row')) [row, column] = [row + 1, 0];
    else column++;
    if (row > LAST_ROW) throw new Error(text().damaged);
    if (column > 0 && !isEmpty) [rows, columns] = [Math.max(rows, row), Math.max(columns, column)];
    return given ? tag : `<${name} r="${lettersOf(column)}${row}"${rest}${isEmpty}>`;
  });
  checkSize(1, columns);
  return { xml: addressed, cells: rows * columns };
}

/** Zips the files without compression, since unzipping would otherwise start a worker that the page's policy forbids. */
function repacked(files: Unzipped): Blob {
  let total = 0;
  const parts = Object.entries(files).map(([path, bytes]) => {
    const { xml, cells } = withAddresses(strFromU8(bytes));
    if ((total += cells) > MAX_CELLS) throw new Error(text().tooManyRows);
    return [path, strToU8(xml)];
  });
  return new Blob([zipSync(Object.fromEntries(parts), { level: 0 })]);
}

function cellText(cell: unknown): string {
  // Excel shows fifteen digits, and the rest are the noise of binary fractions.
  if (typeof cell === 'number') return String(toDigits(cell, 15));
  if (!(cell instanceof Date)) return String((cell as string | boolean | null) ?? '');
  // A time of day is stored as a time on Excel's first day, and rounding can take a millisecond off.
  const rounded = new Date(10 * Math.round(cell.getTime() / 10));
  const [day, time] = rounded.toJSON()?.split(/T|(?:\.000)?Z/) ?? [''];
  if (day < '1904-01-02') return time ?? '';
  return time === '00:00:00' ? day : `${day} ${time}`;
}

/** Leaves out the sheets that are empty. */
export async function sheetsOf(files: Unzipped): Promise<Source[]> {
  const sheets = await readWorkbook(repacked(files)).catch(() =>
    Promise.reject(new Error(text().damaged)),
  );
  let characters = 0;
  return sheets.flatMap(({ sheet, data }) => {
    const rows = data.map((row) => row.map(cellText));
    // Any number of cells can share one long text.
    for (const row of rows) for (const cell of row) characters += cell.length;
    if (characters > 2 * MAX_BYTES) throw new Error(text().tooLargeUnpacked);
    if (!rows.some((row) => row.some(Boolean))) return [];
    // A sheet with one column may hold whole lines of a file that was pasted into it.
    const fixed = { encoding: 'utf-8', ...(rows[0].length > 1 && { delimiter: '\t' }) };
    return { title: sheet, blob: new Blob([Papa.unparse(rows, { delimiter: '\t' })]), fixed };
  });
}
