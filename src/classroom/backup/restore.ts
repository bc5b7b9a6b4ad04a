/** Brings a backup in. It replaces nothing: where a table differs from the one here, both are kept. */
import type { Notifier } from '../../core/lab-api.ts';
import type { LazyText } from '../../core/text.ts';
import { currentStudent } from '../../platform/student.ts';
import { STAMPS_KEY } from '../hand-in/stamp.ts';
import { holdsWork } from '../notebook/cells.ts';
import { newId, type Table } from '../../core/table.ts';
import type { Notebook } from '../notebook/notebook.ts';
import { openNotebook } from '../notebook/open.ts';
import { patchBetween } from '../notebook/patch.ts';
import { isPlaceholder, switchTo } from '../students/actions.ts';
import { listNames, mergeList } from '../students/lists.ts';
import { isSameName, roster } from '../students/roster.ts';
import { FORMAT, MAX_FILE_BYTES, VERSION } from './format.ts';
import { isObject, repair } from './repair.ts';
import { salvage } from './salvage.ts';
import { text } from './strings.ts';
import { restoreTeaching, type RestoredTeaching } from './teaching.ts';

export interface Restored {
  added: number;
  alreadyHere: number;
  /** The ids of the students whose work it held. */
  readonly students: string[];
  /** It is absent if the file has only students' work. */
  teaching?: RestoredTeaching;
  /** What was left out, and why. */
  readonly faults: LazyText[];
}

/** The student that a backup belongs to, who is added if need be. One with no owner is the present student's. */
function ownerOf({ uid, name }: Record<string, unknown>, several: boolean): string {
  const { current } = roster;
  const given = typeof name === 'string' ? name : '';
  if (typeof uid !== 'string') return several || given ? roster.add(given) : current.id;
  const known = roster.all.find((each) => each.uid === uid);
  if (known?.removed) roster.update(known.id, { removed: undefined });
  if (known) return known.id;
  // A student on a new device types their name first. In a class's backup, it may be a namesake's.
  if (several || !given || !isSameName(given, current.name)) return roster.add(given, uid);
  // A teacher knows a student by the `uid`, so it changes only if they have handed nothing in from this device.
  if (!listNames(current.id).includes(STAMPS_KEY)) roster.update(current.id, { uid });
  return current.id;
}

async function restoreTables(
  notebook: Notebook,
  entries: Record<string, unknown>,
  source: string,
  restored: Restored,
): Promise<void> {
  const isHere = (table: Table): boolean =>
    [...notebook.tables.values()].some(
      (here) => here.created === table.created && patchBetween(here, table).length === 0,
    );
  const added = new Map<string, Table>();
  for (const [id, entry] of Object.entries(entries)) {
    const { table, faults } = repair(id, entry);
    for (const fault of faults) restored.faults.push(fault);
    if (!table) continue;
    const copy = {
      ...table,
      title: text().fromBackup(table.title),
      lesson: table.lesson && `${table.lesson} ${source}`,
    };
    const here = notebook.tables.get(id);
    if (isHere(table) || isHere(copy)) restored.alreadyHere++;
    // A table here that holds no work is filled in. Any other is kept, and the backup's becomes a copy.
    else if ((here && holdsWork(here)) || notebook.unreadable.has(id)) added.set(newId(), copy);
    else added.set(id, table);
  }
  restored.added += added.size;
  await notebook.add(added);
}

/** It rejects with a message for the user if the file holds no backup. */
export async function restore(lab: Notifier, file: File): Promise<Restored> {
  const megabytes = (bytes: number): string => String(Math.ceil(bytes / 1e6));
  if (file.size > MAX_FILE_BYTES)
    throw new Error(text().tooLarge(file.name, megabytes(file.size), megabytes(MAX_FILE_BYTES)));
  const { value: backup, isDamaged } = salvage(await file.text());
  if (!isObject(backup) || backup.format !== FORMAT) throw new Error(text().notBackup(file.name));
  if (Number(backup.version) > VERSION) throw new Error(text().newer(file.name));
  const students = (Array.isArray(backup.students) ? backup.students : [backup])
    .filter(isObject)
    .filter(({ tables }) => isObject(tables));
  const hasTeaching = Array.isArray(backup.activities) || Array.isArray(backup.classes);
  if (students.length === 0 && !hasTeaching) throw new Error(text().notBackup(file.name));

  const faults = isDamaged ? [() => text().fileDamaged] : [];
  const restored: Restored = { added: 0, alreadyHere: 0, students: [], faults };
  for (const student of students) {
    const id = ownerOf(student, students.length > 1);
    const notebook = await openNotebook(lab, id);
    restored.students.push(id);
    await restoreTables(notebook, student.tables as Record<string, unknown>, file.name, restored);
    for (const [name, list] of Object.entries(isObject(student.lists) ? student.lists : {}))
      if (!mergeList(id, name, list)) faults.push(() => text().listLeftOut(name));
  }
  if (hasTeaching) {
    const [activities, classes] = [backup.activities, backup.classes].map((list): unknown[] =>
      Array.isArray(list) ? list : [],
    );
    restored.teaching = await restoreTeaching(lab, { activities, classes }, faults);
  }
  if (students.length === 1 && (await isPlaceholder(lab, currentStudent())))
    await switchTo(lab, restored.students[0]);
  return restored;
}
