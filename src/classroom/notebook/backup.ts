/** The whole notebook, as one file. */
import * as v from 'valibot';
import { newId, readTable, type Table } from './format.ts';
import type { Notebook } from './notebook.ts';
import { patchBetween } from './patch.ts';
import { text } from './strings.ts';

const FORMAT = 'minamo.notebook';
const BackupSchema = v.object({
  format: v.literal(FORMAT),
  tables: v.record(v.string(), v.unknown()),
});

/** It takes in what could not be saved, and what this release cannot open. */
export function backupOf({ tables, unreadable }: Notebook): File {
  const kept = [...unreadable].map(([id, entry]) => [tables.has(id) ? newId() : id, entry]);
  const content = { format: FORMAT, tables: Object.fromEntries([...kept, ...tables]) };
  const day = new Date().toLocaleDateString('sv');
  return new File([JSON.stringify(content)], `minamo-notebook-${day}.json`, {
    type: 'application/json',
  });
}

export interface Restored {
  readonly added: number;
  readonly alreadyHere: number;
  readonly unreadable: number;
}

/** A lesson begins its tables before there is anything to put in them. */
function isUnused(table: Table | undefined): boolean {
  if (!table || table.notes) return false;
  return [table.rows, table.answers, table.snapshots].every(
    (part) => Object.keys(part).length === 0,
  );
}

/** Replaces nothing: where a table differs from the one here, both are kept. */
export async function restore(notebook: Notebook, file: File): Promise<Restored> {
  const backup = await file
    .text()
    .then((content) => v.parse(BackupSchema, JSON.parse(content)))
    .catch(() => Promise.reject(new Error(text().notBackup(file.name))));
  const isHere = (table: Table): boolean =>
    [...notebook.tables.values()].some(
      (here) => here.created === table.created && patchBetween(here, table).length === 0,
    );
  const added = new Map<string, Table>();
  const filled: Promise<void>[] = [];
  let [alreadyHere, unreadable] = [0, 0];
  for (const [id, entry] of Object.entries(backup.tables)) {
    const table = readTable(entry);
    if (!table) {
      unreadable++;
      continue;
    }
    const copy = {
      ...table,
      title: text().fromBackup(table.title),
      lesson: table.lesson && `${table.lesson} ${file.name}`,
    };
    if (isHere(table) || isHere(copy)) alreadyHere++;
    else if (isUnused(notebook.tables.get(id))) filled.push(notebook.edit(id, () => table));
    else if (notebook.tables.has(id) || notebook.unreadable.has(id)) added.set(newId(), copy);
    else added.set(id, table);
  }
  await Promise.all([...filled, notebook.add(added)]);
  return { added: added.size + filled.length, alreadyHere, unreadable };
}
