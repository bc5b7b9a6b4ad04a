/** What the app calls on. It is downloaded on first use. */
import { readQuery } from '../core/link.ts';
import { parseNumber } from '../core/numbers.ts';
import type { LabApi } from '../core/lab-api.ts';
import { currentStudent } from '../platform/student.ts';
import { groupOf } from './lessons/group.ts';
import './lessons/lesson-tab.ts';
import { LessonsSheet } from './lessons/lessons-sheet.ts';
import { startLesson } from './lessons/start.ts';
import { isLessonNumber, readCode } from './lessons/config.ts';
import { plainTable, type PlainTable } from './notebook/cells.ts';
import { importFile, type ImportOptions } from './notebook/import.ts';
import { openNotebook } from './notebook/open.ts';
import { askAgain } from './students/confirmation.ts';
import { roster } from './students/roster.ts';
import { TeacherSheet } from './teacher/teacher-sheet.ts';
import { showNotebook } from './views/notebook-sheet.ts';

export const doors = {
  lessons: (room: LabApi): void => Object.assign(new LessonsSheet(), { room }).open(),
  teacher: (room: LabApi): void => Object.assign(new TeacherSheet(), { room }).open(),
  async notebook(room: LabApi): Promise<void> {
    const notebook = await openNotebook(room);
    if (roster.isShared && notebook.hasWork) askAgain();
    showNotebook(room, notebook);
  },
};

/**
 * `query` is that of a link such as `#/lesson?code=2-01R&group=3&page=2`. Where the link is a step
 * in the history, `owner` is the id of the student who made it, or empty if that is not known.
 */
export async function openLesson(room: LabApi, query: string, owner: unknown): Promise<void> {
  const given = readQuery(query);
  const code = given.get('code') ?? '1';
  const ticket = readCode(code);
  const isStep = typeof owner === 'string';
  if (isStep && owner !== '' && owner !== currentStudent())
    return startLesson(room, { ticket: { ...ticket, group: '' }, keepsLocks: true }, true);
  let { group } = ticket;
  let refusal: Error | undefined;
  try {
    group = groupOf(ticket.lesson, given.get('group') ?? group);
  } catch (error) {
    refusal = error as Error;
  }
  const request = {
    ticket: { ...ticket, group },
    keepsLocks: isStep || isLessonNumber(code),
    isUngrouped: given.has('group'),
    page: Math.round(parseNumber(given.get('page') ?? '') ?? 1) - 1,
  };
  await startLesson(room, request, !isStep);
  if (refusal) room.notify(() => refusal.message);
}

export async function importTable(
  room: LabApi,
  file: File,
  options?: ImportOptions,
): Promise<PlainTable> {
  if (!(file instanceof File)) throw new TypeError('notebook.import needs a File');
  const notebook = await openNotebook(room);
  const id = await importFile(notebook, file, options);
  return plainTable(notebook.tables.get(id)!);
}

/** The oldest first, and with whatever another tab has just saved. */
export async function allTables(room: LabApi): Promise<PlainTable[]> {
  const notebook = await openNotebook(room);
  await notebook.sync();
  return [...notebook.tables.values()].reverse().map(plainTable);
}
