import { readCsv } from '../csv/read.ts';
import { withGraph } from './edits.ts';
import { blankTable, newId, type Column, type Row } from './format.ts';
import { quantityIn } from './headings.ts';
import type { Notebook } from './notebook.ts';

export interface ImportOptions {
  /** A WHATWG label, such as `shift_jis`. */
  readonly encoding?: string;
}

/** Of two columns that hold one quantity, the first counts. */
function columnsFor(headings: readonly string[]): Column[] {
  const quantities = headings.map(quantityIn);
  return headings.map((heading, order) => ({
    order,
    heading,
    quantity: quantities.indexOf(quantities[order]) === order ? quantities[order] : undefined,
  }));
}

/** Resolves with the new table's id. It rejects, and adds nothing, if the file cannot be read. */
export async function importFile(
  notebook: Notebook,
  file: File,
  options?: ImportOptions,
): Promise<string> {
  const { title, notes, columns, rows } = await readCsv(file, options?.encoding);
  const rowFor = (cells: (typeof rows)[number]): Row =>
    Object.fromEntries(cells.flatMap((cell, i) => (cell === null ? [] : [[`c${i}`, cell]])));
  const table = blankTable({
    title,
    notes,
    columns: Object.fromEntries(columnsFor(columns).map((column, i) => [`c${i}`, column])),
    rows: Object.fromEntries(rows.map((cells) => [newId(), rowFor(cells)])),
  });
  const id = newId();
  await notebook.add(new Map([[id, withGraph(table, { theory: true })]]));
  return id;
}
