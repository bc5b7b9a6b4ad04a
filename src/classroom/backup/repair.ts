/** Keeps what can be read of a damaged table, and names the rest. */
import * as v from 'valibot';
import type { LazyText } from '../../core/text.ts';
import { blankTable, readTable, TableSchema, VERSION, type Table } from '../../core/table.ts';
import { titleOf } from '../views/strings.ts';
import { text } from './strings.ts';

type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const stringOr = (value: unknown, other: string): string =>
  typeof value === 'string' ? value : other;

/** Repairs the value at a path in `entry`, in place. Returns a description of what was lost there. */
function repairAt(
  entry: JsonObject,
  [part, id, key]: readonly string[],
  rowNumbers: Map<string, number>,
): LazyText {
  const defaults: JsonObject = blankTable({ created: 0 });
  const items = entry[part] as JsonObject;
  const item = id === undefined ? undefined : (items[id] as JsonObject);
  if (id === undefined) {
    entry[part] = defaults[part];
  } else if (part === 'graph') {
    items[id] = (defaults.graph as JsonObject)[id];
  } else if (part === 'rows') {
    const row = String(rowNumbers.get(id));
    const heading = stringOr(
      (entry.columns as Record<string, JsonObject | null>)[key]?.heading,
      key,
    );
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
  const title = (): string => titleOf({ title: stringOr(isObject(entry) && entry.title, id) });
  if (!isObject(entry)) return { faults: [() => text().tableDamaged(title())] };
  if (Number(entry.version) > VERSION) return { faults: [() => text().tableNewer(title())] };
  const { success, output, issues } = v.safeParse(TableSchema, entry);
  if (success) return { table: output, faults: [] };
  const rows = Object.keys(isObject(entry.rows) ? entry.rows : {}).sort();
  const rowNumbers = new Map(rows.map((row, i) => [row, i + 1]));
  const faults = issues.map(({ path }): LazyText => {
    const keys = path!.map(({ key }) => String(key));
    const lost = repairAt(entry, keys, rowNumbers);
    return () => text().partDamaged(title(), lost());
  });
  // Cells whose column has been lost get a plain one.
  const { columns, rows: kept } = entry as Table;
  for (const column of Object.values(kept).flatMap(Object.keys))
    columns[column] ??= { order: Object.keys(columns).length, heading: column };
  const table = readTable(entry);
  return { table, faults: table ? faults : [() => text().tableDamaged(title())] };
}
