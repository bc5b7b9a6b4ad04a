/** What the app calls on. It is downloaded on first use. */
import { readQuery } from '../core/link.ts';
import { parseNumber } from '../core/numbers.ts';
import type { Room } from '../core/room.ts';
import './lessons/lesson-tab.ts';
import { LessonsSheet } from './lessons/lessons-sheet.ts';
import { startLesson } from './lessons/start.ts';
import { groupFrom, readCode } from './lessons/ticket.ts';
import { plainTable, type PlainTable } from './notebook/cells.ts';
import { importFile, type ImportOptions } from './notebook/import.ts';
import { openNotebook } from './notebook/open.ts';
import { TeacherSheet } from './teacher/teacher-sheet.ts';
import { showNotebook } from './views/notebook-sheet.ts';

export const doors = {
  lessons: (room: Room): void => Object.assign(new LessonsSheet(), { room }).open(),
  teacher: (room: Room): void => Object.assign(new TeacherSheet(), { room }).open(),
  notebook: async (room: Room): Promise<void> => showNotebook(room, await openNotebook(room)),
};

/** `query` is that of a link such as `#/lesson?code=2-01R&group=3&page=2`. */
export async function openLesson(room: Room, query: string): Promise<void> {
  const given = readQuery(query);
  const ticket = readCode(given.get('code') ?? '1');
  const group = groupFrom(given.get('group') ?? ticket.group);
  const page = Math.round(parseNumber(given.get('page') ?? '') ?? 1);
  await startLesson(room, { ...ticket, group }, page - 1);
}

export async function importTable(
  room: Room,
  file: File,
  options?: ImportOptions,
): Promise<PlainTable> {
  if (!(file instanceof File)) throw new TypeError('notebook.import needs a File');
  const notebook = await openNotebook(room);
  const id = await importFile(notebook, file, options);
  return plainTable(notebook.tables.get(id)!);
}

/** The oldest first, and with whatever another tab has just saved. */
export async function allTables(room: Room): Promise<PlainTable[]> {
  const notebook = await openNotebook(room);
  await notebook.sync();
  return [...notebook.tables.values()].reverse().map(plainTable);
}
