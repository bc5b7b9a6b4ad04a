import type { Notifier } from '../../core/lab-api.ts';
import { newId } from '../../core/table.ts';
import { openNotebook } from '../notebook/open.ts';
import { listsOf } from '../students/lists.ts';
import { roster } from '../students/roster.ts';
import { FORMAT, MAX_FILE_BYTES, VERSION, type StudentBackup } from './format.ts';

export interface Backup {
  /** More than one only if a single file would be too large to restore. */
  readonly files: readonly File[];
  /** False if the database could not be read, so that tables may be missing. */
  readonly isComplete: boolean;
}

const sizeOf = (content: unknown): number => new Blob([JSON.stringify(content)]).size;

/** Divides the students' tables into parts of about `largest` bytes. */
function split(students: readonly StudentBackup[], largest: number): StudentBackup[][] {
  const parts: StudentBackup[][] = [[]];
  let size = 0;
  for (const { tables, ...owner } of students) {
    const begin = (): void => {
      parts.at(-1)!.push({ ...owner, tables: {} });
      size += sizeOf(owner);
    };
    begin();
    for (const [id, table] of Object.entries(tables)) {
      const bytes = sizeOf([id, table]);
      if (size + bytes > largest) {
        parts.push([]);
        size = 0;
        begin();
      }
      parts.at(-1)!.at(-1)!.tables[id] = table;
      size += bytes;
    }
  }
  return parts;
}

/** A backup includes unsaved changes, and tables that this release cannot open. */
export async function backupOf(
  lab: Notifier,
  ids: readonly string[],
  // The rest is a margin for what surrounds the tables.
  largest: number = 0.9 * MAX_FILE_BYTES,
): Promise<Backup> {
  roster.save();
  const notebooks = await Promise.all(ids.map((id) => openNotebook(lab, id)));
  const students = notebooks.map(({ student, tables, unreadable }): StudentBackup => {
    const { uid, name } = roster.find(student)!;
    const kept = [...unreadable].map(([id, entry]) => [tables.has(id) ? newId() : id, entry]);
    return { uid, name, lists: listsOf(student), tables: Object.fromEntries([...kept, ...tables]) };
  });
  const whose = ids.length > 1 ? 'students' : students[0].name?.replace(/[^\p{L}\p{N}]+/gu, '-');
  const day = new Date().toLocaleDateString('sv');
  const files = split(students, largest).map((part, i, parts) => {
    const name = ['minamo', whose || 'notebook', day, ...(parts.length > 1 ? [i + 1] : [])];
    const content = JSON.stringify({ format: FORMAT, version: VERSION, students: part });
    return new File([content], `${name.join('-')}.json`, { type: 'application/json' });
  });
  return { files, isComplete: notebooks.every(({ isComplete }) => isComplete) };
}
