/** The classroom's entry points. The app downloads this module on first use. */
import { readQuery } from '../core/link.ts';
import { parseNumber } from '../core/numbers.ts';
import type { LabApi } from '../core/lab-api.ts';
import { currentStudent } from '../platform/student.ts';
import { previewActivity } from './activities/preview.ts';
import { openReceived, receiveActivity } from './activities/receive.ts';
import { myActivity } from './activities/store.ts';
import { groupOf } from './lessons/group.ts';
import './lessons/lesson-tab.ts';
import { LessonsDialog } from './lessons/lessons-dialog.ts';
import { startLesson } from './lessons/start.ts';
import { defaultConfig, isLessonNumber, readCode, type LessonConfig } from './lessons/config.ts';
import { plainTable, type PlainTable } from './notebook/cells.ts';
import { importFile, type ImportOptions } from './notebook/import.ts';
import { openNotebook } from './notebook/open.ts';
import { askAgain } from './students/confirmation.ts';
import { roster } from './students/roster.ts';
import { TeacherDialog } from './teacher/teacher-dialog.ts';
import { showNotebook } from './views/notebook-dialog.ts';

export const dialogs = {
  lessons: (lab: LabApi): void => Object.assign(new LessonsDialog(), { lab }).open(),
  teacher: (lab: LabApi): void => Object.assign(new TeacherDialog(), { lab }).open(),
  async notebook(lab: LabApi): Promise<void> {
    const notebook = await openNotebook(lab);
    if (roster.isShared && notebook.hasWork) askAgain();
    showNotebook(lab, notebook);
  },
};

/**
 * `query` is that of a link such as `#/lesson?code=2-01R&group=3&page=2`. Where the link is a step
 * in the history, `owner` is the id of the student who made it, or empty if that is not known.
 */
export async function openLesson(lab: LabApi, query: string, owner: unknown): Promise<void> {
  const given = readQuery(query);
  const code = given.get('code') ?? '1';
  return openAt(lab, readCode(code), given, owner, isLessonNumber(code));
}

/**
 * `query` holds either the whole activity, or the `id` of one that this device has. With `preview`, that is
 * one of the teacher's own. The rest is as for `openLesson`.
 */
export async function openActivity(lab: LabApi, query: string, owner: unknown): Promise<void> {
  const given = readQuery(query);
  const id = given.get('id') ?? '';
  const own = given.has('preview') ? myActivity(id) : undefined;
  if (own) {
    const { editActivity } = await import('./activities/editor/list-dialog.ts');
    const back = (): void =>
      lab.reportFailure(editActivity(lab, own, own.pages[pageIn(given)]?.id));
    return previewActivity(lab, own, back, pageIn(given));
  }
  const receipt = given.has('data') ? await receiveActivity(given.get('data')!) : undefined;
  await openAt(
    lab,
    defaultConfig(receipt?.lesson ?? (await openReceived(id))),
    given,
    owner,
    false,
  );
  receipt?.announce(lab);
}

/** From 0. */
function pageIn(given: ReadonlyMap<string, string>): number {
  return Math.round(parseNumber(given.get('page') ?? '') ?? 1) - 1;
}

async function openAt(
  lab: LabApi,
  config: LessonConfig,
  given: ReadonlyMap<string, string>,
  owner: unknown,
  keepsLocks: boolean,
): Promise<void> {
  const isStep = typeof owner === 'string';
  if (isStep && owner !== '' && owner !== currentStudent())
    return startLesson(lab, { config: { ...config, group: '' }, keepsLocks: true }, true);
  let { group } = config;
  let refusal: Error | undefined;
  try {
    group = groupOf(config.lesson, given.get('group') ?? group);
  } catch (error) {
    refusal = error as Error;
  }
  const request = {
    config: { ...config, group },
    keepsLocks: isStep || keepsLocks,
    isUngrouped: given.has('group'),
    page: pageIn(given),
  };
  await startLesson(lab, request, !isStep);
  if (refusal) lab.notify(() => refusal.message);
}

export async function importTable(
  lab: LabApi,
  file: File,
  options?: ImportOptions,
): Promise<PlainTable> {
  if (!(file instanceof File)) throw new TypeError('notebook.import needs a File');
  const notebook = await openNotebook(lab);
  const id = await importFile(notebook, file, options, lab.current);
  return plainTable(notebook.tables.get(id)!);
}

/** The student's tables, oldest first, including any that another tab has just saved. */
export async function allTables(lab: LabApi): Promise<PlainTable[]> {
  const notebook = await openNotebook(lab);
  await notebook.sync();
  return [...notebook.tables.values()].reverse().map(plainTable);
}
