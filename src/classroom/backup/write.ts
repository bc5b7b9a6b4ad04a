import type { Notifier } from '../../core/lab-api.ts';
import { newId } from '../../core/table.ts';
import { openNotebook } from '../notebook/open.ts';
import { listsOf } from '../students/lists.ts';
import { roster } from '../students/roster.ts';
import {
  FORMAT,
  MAX_FILE_BYTES,
  STUDENTS_VERSION,
  TEACHING_LISTS,
  VERSION,
  type StudentBackup,
  type Teaching,
} from './format.ts';
import { teachingOf } from './teaching.ts';

export interface Backup {
  /** More than one only if a single file would be too large to restore. */
  readonly files: readonly File[];
  /** False if the database could not be read, so that tables or classes may be missing. */
  readonly isComplete: boolean;
}

const sizeOf = (content: unknown): number => new Blob([JSON.stringify(content)]).size;

interface Part extends Teaching {
  readonly students: StudentBackup[];
}

const emptyPart = (): Part => ({ students: [], activities: [], classes: [] });

/** Divides the students' tables and the teacher's lists into parts of about `largest` bytes. */
function split(students: readonly StudentBackup[], teaching: Teaching, largest: number): Part[] {
  const parts = [emptyPart()];
  let size = 0;
  for (const { tables, ...owner } of students) {
    const begin = (): void => {
      parts.at(-1)!.students.push({ ...owner, tables: {} });
      size += sizeOf(owner);
    };
    begin();
    for (const [id, table] of Object.entries(tables)) {
      const bytes = sizeOf([id, table]);
      if (size + bytes > largest) {
        parts.push(emptyPart());
        size = 0;
        begin();
      }
      parts.at(-1)!.students.at(-1)!.tables[id] = table;
      size += bytes;
    }
  }
  for (const list of TEACHING_LISTS) {
    for (const item of teaching[list]) {
      const bytes = sizeOf([item]);
      if (size + bytes > largest) {
        parts.push(emptyPart());
        size = 0;
      }
      parts.at(-1)![list].push(item);
      size += bytes;
    }
  }
  return parts;
}

function jsonOf({ students, ...teaching }: Part): string {
  const isForStudents =
    students.length > 0 && TEACHING_LISTS.every((list) => teaching[list].length === 0);
  const version = isForStudents ? STUDENTS_VERSION : VERSION;
  const start = JSON.stringify({ format: FORMAT, version, students });
  if (isForStudents) return start;
  const lists = TEACHING_LISTS.map((list) => {
    const lines = teaching[list].map((item) => `\n${JSON.stringify(item)}`);
    return `,\n"${list}":[${lines.join()}\n]`;
  });
  return `${start.slice(0, -1)}${lists.join('')}}`;
}

/** A backup includes unsaved changes, and tables that this release cannot open. */
export async function backupOf(
  lab: Notifier,
  ids: readonly string[],
  // The rest is a margin for what surrounds the tables.
  { withTeaching = false, largest = 0.9 * MAX_FILE_BYTES } = {},
): Promise<Backup> {
  roster.save();
  const notebooks = await Promise.all(ids.map((id) => openNotebook(lab, id)));
  const students = notebooks.map(({ student, tables, unreadable }): StudentBackup => {
    const { uid, name } = roster.find(student)!;
    const kept = [...unreadable].map(([id, entry]) => [tables.has(id) ? newId() : id, entry]);
    return { uid, name, lists: listsOf(student), tables: Object.fromEntries([...kept, ...tables]) };
  });
  const teaching = withTeaching ? await teachingOf(lab) : { ...emptyPart(), isComplete: true };
  const one = students[0]?.name?.replace(/[^\p{L}\p{N}]+/gu, '-');
  const holdsTeaching = TEACHING_LISTS.some((list) => teaching[list].length > 0);
  const whose = ids.length === 0 ? 'classes' : ids.length > 1 || holdsTeaching ? 'students' : one;
  const day = new Date().toLocaleDateString('sv');
  const files = split(students, teaching, largest).map((part, i, parts) => {
    const name = ['minamo', whose || 'notebook', day, ...(parts.length > 1 ? [i + 1] : [])];
    return new File([jsonOf(part)], `${name.join('-')}.json`, { type: 'application/json' });
  });
  return { files, isComplete: [...notebooks, teaching].every(({ isComplete }) => isComplete) };
}
