/** Keeps what can be read of a damaged table, and names the rest. */
import * as v from 'valibot';
import type { LazyText } from '../../core/text.ts';
import { blankTable, readTable, TableSchema, VERSION, type Table } from '../../core/table.ts';
import { titleOf } from '../views/strings.ts';
import { text } from './strings.ts';

type Tree = Record<string, unknown>;

export const isTree = (value: unknown): value is Tree =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const stringOr = (value: unknown, other: string): string =>
  typeof value === 'string' ? value : other;

/** Mends `entry` at `path`, in place. Returns the words for what was lost there. */
function mend(
  entry: Tree,
  [part, id, key]: readonly string[],
  rowNumbers: Map<string, number>,
): LazyText {
  const defaults: Tree = blankTable({ created: 0 });
  const items = entry[part] as Tree;
  const item = id === undefined ? undefined : (items[id] as Tree);
  if (id === undefined) {
    entry[part] = defaults[part];
  } else if (part === 'graph') {
    items[id] = (defaults.graph as Tree)[id];
  } else if (part === 'rows') {
    const row = String(rowNumbers.get(id));
    const heading = stringOr((entry.columns as Record<string, Tree | null>)[key]?.heading, key);
    delete (key === undefined ? items : item!)[key ?? id];
    return key === undefined ? () => text().row(row) : () => text().cell(row, heading);
  } else if (part === 'columns') {
    const heading = stringOr(item?.heading, id);
    const order = Number.isFinite(item?.order) ? item!.order : Object.keys(items).length;
    items[id] = { order, heading };
    return () => text().column(heading);
  } else if (item && (key === 'caption' || key === 'question')) {
    item[key] = '';
  } else {
    delete items[id];
  }
  const { parts } = text();
  return () => text().parts[part in parts ? (part as keyof typeof parts) : 'other'];
}

/** It changes `entry`. A table from a newer version is left out, since its meaning is not known. */
export function repair(id: string, entry: unknown): { table?: Table; faults: LazyText[] } {
  const title = (): string => titleOf({ title: stringOr(isTree(entry) && entry.title, id) });
  if (!isTree(entry)) return { faults: [() => text().tableDamaged(title())] };
  if (Number(entry.version) > VERSION) return { faults: [() => text().tableNewer(title())] };
  const { success, output, issues } = v.safeParse(TableSchema, entry);
  if (success) return { table: output, faults: [] };
  const rows = Object.keys(isTree(entry.rows) ? entry.rows : {}).sort();
  const rowNumbers = new Map(rows.map((row, i) => [row, i + 1]));
  const faults = issues.map(({ path }): LazyText => {
    const lost = mend(
      entry,
      path!.map(({ key }) => String(key)),
      rowNumbers,
    );
    return () => text().partDamaged(title(), lost());
  });
  // Cells whose column has been lost get a plain one.
  const { columns, rows: kept } = entry as Table;
  for (const column of Object.values(kept).flatMap(Object.keys))
    columns[column] ??= { order: Object.keys(columns).length, heading: column };
  const table = readTable(entry);
  return { table, faults: table ? faults : [() => text().tableDamaged(title())] };
}
