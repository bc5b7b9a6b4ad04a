/** Brings a student's tables up to the present revision of an activity, and loses none of their work. */
import { blankTable, isNewId, newId, type Table } from '../../core/table.ts';
import type { LessonConfig } from '../lessons/config.ts';
import { emptyTable, isTrialRow, rowIdsIn, tableId, workOf } from '../lessons/tables.ts';
import { holdsWork } from '../notebook/cells.ts';
import { NOTE, withColumn } from '../notebook/edits.ts';
import type { Notebook } from '../notebook/notebook.ts';
import { text } from './strings.ts';

function only<Item>(
  items: Record<string, Item>,
  keep: (id: string) => boolean,
): Record<string, Item> {
  return Object.fromEntries(Object.entries(items).filter(([id]) => keep(id)));
}

/** The stored table with the activity's present title, columns and graph, and the student's own columns after those. */
function redefined(table: Table, { title, experiment, columns, graph }: Table): Table {
  const own = Object.entries(only(table.columns, (id) => id === NOTE || isNewId(id)));
  return own.reduce((result, [id, column]) => withColumn(result, id, column), {
    ...table,
    title,
    experiment,
    columns,
    graph,
  });
}

/**
 * A row whose trial has been changed or deleted moves to an ordinary table of the notebook. Any other goes to
 * the table that its page fills. `isRevised` says that the student last had another revision.
 */
export function reviseWork(notebook: Notebook, config: LessonConfig, isRevised: boolean): void {
  const stored = [...notebook.tables].filter(([, { lesson }]) => lesson === workOf(config));
  const names = Object.keys(config.lesson.tables());
  const homes = new Map(
    names.flatMap((name) =>
      rowIdsIn(config, name).map((row) => [row, tableId(config, name)] as const),
    ),
  );
  const isMisplaced = stored.some(([id, { rows }]) =>
    Object.keys(rows).some((row) => isTrialRow(row) && homes.get(row) !== id),
  );
  if (stored.length === 0 || !(isRevised || isMisplaced)) return;
  const edit = (id: string, change: (table: Table) => Table, blank?: Table): void =>
    void notebook.edit(id, change, { blank, final: true });

  for (const [, { title, columns, rows, graph }] of stored) {
    const outdated = only(rows, (row) => isTrialRow(row) && !homes.has(row));
    if (Object.keys(outdated).length === 0) continue;
    const blank = blankTable({ title: text().earlierRows(title), columns, graph });
    edit(newId(), (table) => ({ ...table, rows: outdated }), blank);
  }
  const allRows: Table['rows'] = Object.assign({}, ...stored.map(([, { rows }]) => rows));
  const rowsFor = (id: string, { rows }: Table): Table['rows'] => ({
    ...only(rows, (row) => !isTrialRow(row)),
    ...only(allRows, (row) => homes.get(row) === id),
  });
  for (const name of names) {
    const [id, blank] = [tableId(config, name), emptyTable(config, name)];
    edit(id, (table) => ({ ...redefined(table, blank), rows: rowsFor(id, table) }), blank);
  }
  for (const [id, table] of stored) {
    if (names.some((name) => tableId(config, name) === id)) continue;
    const rows = rowsFor(id, table);
    if (holdsWork({ ...table, rows })) edit(id, () => ({ ...table, rows }));
    else void notebook.remove(id);
  }
}
