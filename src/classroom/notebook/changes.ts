/** A change to one table, as plain data, so that it can wait in storage to be saved or undone. */
import * as v from 'valibot';
import { TableSchema, type Table } from '../../core/table.ts';
import { combined, inverseOf, patched, PatchSchema } from './patch.ts';

export const ChangeSchema = v.variant('kind', [
  v.object({ kind: v.literal('add'), id: v.string(), table: TableSchema }),
  v.object({ kind: v.literal('remove'), id: v.string() }),
  v.object({
    kind: v.literal('patch'),
    id: v.string(),
    patch: PatchSchema,
    /** What to patch if there is no such table yet. */
    blank: v.optional(TableSchema),
    /** It was made while the stored table could not be read. */
    unseen: v.optional(v.boolean()),
  }),
]);
export type Change = v.InferOutput<typeof ChangeSchema>;
export type PatchChange = Extract<Change, { kind: 'patch' }>;

/** A lesson begins a deleted table again under the same id, so an undo can find a newer one there. */
function merged(older: Table, newer: Table): Table {
  return {
    ...older,
    author: newer.author || older.author,
    notes: newer.notes || older.notes,
    columns: { ...older.columns, ...newer.columns },
    rows: { ...older.rows, ...newer.rows },
    snapshots: { ...older.snapshots, ...newer.snapshots },
    answers: { ...older.answers, ...newer.answers },
  };
}

/** Applies a change. In the argument and in the result, undefined means that there is no table. */
export function applied(table: Table | undefined, change: Change): Table | undefined {
  if (change.kind === 'remove') return undefined;
  if (change.kind === 'add') return table ? merged(change.table, table) : change.table;
  const start = table ?? change.blank;
  return start && patched(start, change.patch);
}

/** The change that leads back to `table`, once `change` has been applied to it. */
export function opposite(table: Table | undefined, change: Change): Change {
  const { id } = change;
  if (change.kind === 'add') return { kind: 'remove', id };
  if (change.kind === 'remove') return table ? { kind: 'add', id, table } : change;
  const start = table ?? change.blank;
  return { kind: 'patch', id, patch: start ? inverseOf(start, change.patch) : [] };
}

/** Whether it would replace something in `stored` that its maker could not see. */
export function overwritesUnseen(stored: Table, change: Change): boolean {
  if (change.kind !== 'patch' || !change.unseen) return false;
  return inverseOf(stored, change.patch).some(({ value }) => value !== undefined && value !== '');
}

/** One change with the effect of both in turn. */
export function joined(first: PatchChange, second: PatchChange): PatchChange {
  return { ...first, patch: combined(first.patch, second.patch) };
}
