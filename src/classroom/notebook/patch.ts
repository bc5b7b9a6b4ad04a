/**
 * The difference between two states of a table. A save applies only that, to whatever is stored by
 * then, so that two tabs keep each other's work. Applying a patch twice does no harm.
 */
import * as v from 'valibot';
import type { Table } from '../../core/table.ts';

type JsonObject = Record<string, unknown>;

/** Each entry is a path into the table, and the value to put there. An entry with no value deletes. */
export const PatchSchema = v.array(
  v.object({ path: v.array(v.string()), value: v.optional(v.unknown()) }),
);
export type Patch = v.InferOutput<typeof PatchSchema>;

/** How far down each part is compared. Below that a value is replaced whole, so none is left half made. */
const DEPTHS: Readonly<Record<string, number | undefined>> = {
  rows: 3,
  columns: 2,
  snapshots: 3,
  answers: 2,
  graph: 2,
};

function compare(
  before: JsonObject,
  after: JsonObject,
  parent: readonly string[],
  patch: Patch,
): Patch {
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
    const [was, value] = [before[key], after[key]];
    if (was === value) continue;
    const path = [...parent, key];
    if (was && value && path.length < (DEPTHS[path[0]] ?? 1))
      compare(was as JsonObject, value as JsonObject, path, patch);
    else if (JSON.stringify(was) !== JSON.stringify(value)) patch.push({ path, value });
  }
  return patch;
}

export function patchBetween(before: Table, after: Table): Patch {
  return compare(before, after, [], []);
}

function valueAt(table: Table, path: readonly string[]): unknown {
  return path.reduce<unknown>((tree, key) => (tree as JsonObject | undefined)?.[key], table);
}

/** The patch that puts back what `patch` would replace in `table`. */
export function inverseOf(table: Table, patch: Patch): Patch {
  return patch.map(({ path }) => ({ path, value: valueAt(table, path) })).reverse();
}

/** One patch with the effect of both in turn. */
export function combined(first: Patch, second: Patch): Patch {
  const replaced = new Set(second.map(({ path }) => JSON.stringify(path)));
  return [...first.filter(({ path }) => !replaced.has(JSON.stringify(path))), ...second];
}

/**
 * A patched copy, which shares what has not changed. With `inPlace`, the copy shares its `rows` too,
 * and a changed row is replaced there: that takes the same time however many rows there are.
 */
export function patched(table: Table, patch: Patch, inPlace: boolean = false): Table {
  const copy = { ...table };
  const writable = new Set<unknown>(inPlace ? [table.rows] : []);
  for (const { path, value } of patch) {
    // Another tab may have deleted the row or the snapshot. A cell brings its row back.
    const isCell = path[0] === 'rows' && value !== undefined;
    if (!isCell && valueAt(copy, path.slice(0, -1)) === undefined) continue;
    let tree: JsonObject = copy;
    for (const key of path.slice(0, -1)) {
      if (!writable.has(tree[key])) writable.add((tree[key] = { ...(tree[key] as JsonObject) }));
      tree = tree[key] as JsonObject;
    }
    if (value === undefined) delete tree[path.at(-1)!];
    else tree[path.at(-1)!] = value;
  }
  return copy;
}
