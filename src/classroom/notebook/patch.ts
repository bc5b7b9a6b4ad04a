/**
 * The difference between two states of a table. A save applies only that, to whatever is stored by
 * then, so that two tabs keep each other's work; and an undo applies the reverse.
 */
import type { Table } from './format.ts';

type Tree = Record<string, unknown>;

/** Each a path, and the value to put there. Undefined deletes. */
export type Patch = (readonly [path: readonly string[], value: unknown])[];

/** How far down each part is compared. Below that a value is replaced whole, so none is left half made. */
const DEPTHS: Readonly<Record<string, number | undefined>> = {
  rows: 3,
  columns: 2,
  snapshots: 2,
  answers: 2,
  graph: 2,
};

function compare(before: Tree, after: Tree, path: readonly string[], patch: Patch): Patch {
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
    const [was, is] = [before[key], after[key]];
    if (was === is) continue;
    const here = [...path, key];
    if (was && is && here.length < (DEPTHS[here[0]] ?? 1))
      compare(was as Tree, is as Tree, here, patch);
    else if (JSON.stringify(was) !== JSON.stringify(is)) patch.push([here, is]);
  }
  return patch;
}

export function patchBetween(before: Table, after: Table): Patch {
  return compare(before, after, [], []);
}

/** A patched copy. It shares what has not changed. */
export function patched(table: Table, patch: Patch): Table {
  const copy: Tree = { ...table };
  const copied = new Set<unknown>();
  for (const [path, value] of patch) {
    let tree = copy;
    for (const key of path.slice(0, -1)) {
      if (!copied.has(tree[key])) copied.add((tree[key] = { ...(tree[key] as Tree) }));
      tree = tree[key] as Tree;
    }
    if (value === undefined) delete tree[path.at(-1)!];
    else tree[path.at(-1)!] = value;
  }
  return copy as Table;
}
