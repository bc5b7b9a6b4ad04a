import { readCsv } from '../csv/read.ts';
import { withGraph } from './edits.ts';
import { blankTable, newId, type Column, type Row } from './format.ts';
import type { Notebook } from './notebook.ts';
import { splitHeading } from './units.ts';

/** What a heading is taken to hold, so that the theory can be laid over it. The user can correct it. */
export const LIQUID_QUANTITIES = {
  onset: /onset|threshold|critical|しきい値|閾値|臨界|^(?:γ|a)_?c$/,
  wavelength: /wave ?length|lambda|λ|波長/,
  frequency: /freq|周波数|振動数|^f$/,
  depth: /depth|深さ|水深|^h$/,
  density: /density|密度|^ρ$/,
  tension: /tension|表面張力|^σ$/,
  viscosity: /viscosity|粘度|^ν$/,
};

function columnsFor(headings: readonly string[]): Column[] {
  const columns: Column[] = headings.map((heading, order) => ({ order, heading }));
  for (const [quantity, pattern] of Object.entries(LIQUID_QUANTITIES)) {
    const found = columns.find(
      (column) => !column.quantity && pattern.test(splitHeading(column.heading).name.toLowerCase()),
    );
    if (found) found.quantity = quantity;
  }
  return columns;
}

/** Resolves with the new table's id. It rejects, and adds nothing, if the file cannot be read. */
export async function importFile(notebook: Notebook, file: File): Promise<string> {
  const { title, notes, columns, rows } = await readCsv(file);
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
