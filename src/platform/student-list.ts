/** Stored lists of which each student has their own. */
import type * as v from 'valibot';
import { currentStudent, FIRST_STUDENT, perStudent, studentKey } from './student.ts';
import { StoredList } from './stored-list.ts';

/** Releases that had no students kept these lists for the whole device. */
const SHARED_KEYS = ['minamo.wings', 'minamo.patterns'];

function storedText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function joined(older: string, newer: string): string {
  const [first, second] = [older, newer].map((json) => JSON.parse(json) as { items: unknown[] });
  const distinct = new Map([...first.items, ...second.items].map((i) => [JSON.stringify(i), i]));
  return JSON.stringify({ ...second, items: [...distinct.values()] });
}

/** Gives the lists from before there were students to the first student. */
export function migrateSharedLists(): void {
  for (const key of SHARED_KEYS) {
    const shared = storedText(key);
    if (shared === null) continue;
    const ownKey = studentKey(key, FIRST_STUDENT);
    const own = storedText(ownKey);
    try {
      localStorage.setItem(ownKey, own === null ? shared : joined(shared, own));
      localStorage.removeItem(key);
    } catch {
      // The list stays where it is, and the next call tries again.
    }
  }
}

/** Returns a function that gives a student's list, by default the present one's, with what another tab or a backup has added. */
export function studentList<Item>(
  key: string,
  version: number,
  item: v.GenericSchema<unknown, Item>,
): (student?: string) => StoredList<Item> {
  const open = (student: string): { json: string | null; list: StoredList<Item> } => {
    migrateSharedLists();
    return {
      json: storedText(studentKey(key, student)),
      list: new StoredList(studentKey(key, student), version, item),
    };
  };
  const opened = perStudent(open);
  return (student = currentStudent()) => {
    const last = opened(student);
    // A list with a storage problem may hold changes that are not in the storage.
    if (!last.list.problem && last.json !== storedText(studentKey(key, student)))
      Object.assign(last, open(student));
    return last.list;
  };
}
