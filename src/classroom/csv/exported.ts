/** Reads a file that the app exported cell for cell, with none of the guesses that other files need. */
import Papa from 'papaparse';
import { unguarded } from './guard.ts';
import { MAX_ROWS } from './limits.ts';
import { writtenNumber } from './numbers.ts';
import { checkSize, type Imported } from './table.ts';
import { csvText } from './write.ts';

/** Undefined unless exporting the table would give the same text. */
export function exportedTable(content: string): { table: Imported; delimiter: string } | undefined {
  if (!content.startsWith('"') || !content.endsWith('\r\n')) return undefined;
  for (const delimiter of [';', ','] as const) {
    const { data } = Papa.parse<string[]>(content, {
      delimiter,
      newline: '\r\n',
      preview: MAX_ROWS + 2,
    });
    // The last line end is followed by an empty line.
    const [header = [], ...rows] = data
      .slice(0, -1)
      .map((cells) => cells.map((cell) => writtenNumber(cell)?.value ?? (unguarded(cell) || null)));
    const table = { notes: '', columns: header.map((cell) => String(cell ?? '')), rows };
    if (rows.some((row) => row.length !== header.length) || csvText(table, delimiter) !== content)
      continue;
    checkSize(rows.length, header.length);
    return { table, delimiter };
  }
  return undefined;
}
