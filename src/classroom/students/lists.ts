/** A student's lists in `localStorage`, such as their lessons and drawings, whatever each holds. */
import * as v from 'valibot';
import { keysStartingWith, removeKey, Stored } from '../../platform/stored.ts';
import { migrateSharedLists } from '../../platform/student-list.ts';
import { studentKey } from '../../platform/student.ts';

const ListSchema = v.object({ version: v.number(), items: v.array(v.unknown()) });
type List = v.InferOutput<typeof ListSchema>;

const NAME = /^minamo\.[a-z]+$/;

/** The keys of the student's lists, without the student's id. */
export function listNames(student: string): string[] {
  migrateSharedLists();
  const names = keysStartingWith('minamo.').flatMap((key) => {
    const [name] = key.split('@');
    return key === studentKey(name, student) ? name : [];
  });
  return names.sort();
}

function read(name: string, student: string): List | undefined {
  return new Stored(studentKey(name, student), Infinity, ListSchema).read();
}

export function listsOf(student: string): Record<string, List | undefined> {
  return Object.fromEntries(listNames(student).map((name) => [name, read(name, student)]));
}

/** Puts the items that the student lacks before their own. False if it could not. */
export function mergeList(student: string, name: string, given: unknown): boolean {
  const { success, output: list } = v.safeParse(ListSchema, given);
  if (!success || !NAME.test(name)) return false;
  const { version, items } = read(name, student) ?? { ...list, items: [] };
  if (version !== list.version) return false;
  const here = new Set(items.map((item) => JSON.stringify(item)));
  const added = list.items.filter((item) => !here.has(JSON.stringify(item)));
  const stored = new Stored(studentKey(name, student), version, ListSchema);
  stored.change(() => ({ version, items: [...added, ...items] }));
  return stored.health === 'working';
}

export function eraseLists(student: string): void {
  for (const name of listNames(student)) removeKey(studentKey(name, student));
}
