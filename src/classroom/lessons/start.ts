/** Opens a lesson for the present student, and again for anyone who takes the device over. */
import type { LabApi } from '../../core/lab-api.ts';
import { currentStudent } from '../../platform/student.ts';
import { keepForStudent } from '../activities/received.ts';
import { reviseWork } from '../activities/revise.ts';
import type { Notebook } from '../notebook/notebook.ts';
import { openNotebook } from '../notebook/open.ts';
import { askAgain, isConfirmed } from '../students/confirmation.ts';
import { roster } from '../students/roster.ts';
import { groupsWithWork, requestForNextStudent, resolve, type LessonRequest } from './request.ts';
import { LessonSession } from './session.ts';
import { savedLesson, saveLesson } from './saved.ts';
import { codeOf, isSetByTeacher } from './config.ts';
import { LessonWork } from './work.ts';

/** Ends the listeners of the lesson that was opened last. */
let lastOpened = new AbortController();

/** Whether to ask who is working, since a new student could otherwise overwrite the last one's answers. */
function mayBeSomeoneElse(notebook: Notebook, { config }: LessonRequest): boolean {
  if (roster.isShared) return notebook.mayHaveWork;
  if (!roster.current.alone) return groupsWithWork(notebook).length > 0;
  // A teacher's code means a class, whatever an earlier student has said.
  return isSetByTeacher(config) && groupsWithWork(notebook, config.lesson).length > 0;
}

/** Stores the student's page once they have said who they are, and reopens the lesson when the student changes. */
function trackStudent(
  session: LessonSession,
  notebook: Notebook,
  request: LessonRequest,
  signal: AbortSignal,
): void {
  const { lab, student, config } = session;
  let next = requestForNextStudent(request, notebook);
  let savedAt: number | undefined;
  const check = (): void => {
    if (lab.policy !== session || signal.aborted) return;
    if (student !== currentStudent()) return lab.reportFailure(startLesson(lab, next, false));
    if (session.pageIndex === savedAt || !isConfirmed(notebook)) return;
    const { lesson, group } = config;
    if (lesson.activity && savedAt === undefined) keepForStudent(lesson.key, student);
    savedAt = session.pageIndex;
    saveLesson(student, {
      lesson: lesson.number ?? lesson.key,
      revision: lesson.activity?.revision,
      code: codeOf(config),
      group,
      page: session.page?.id,
    });
    next = { config: { ...config, group: '' }, keepsLocks: true };
    session.owner = student;
    lab.changed();
  };
  for (const source of [lab, roster]) source.addEventListener('change', check, { signal });
}

/**
 * Starts at the page's first trial that is still to be recorded. `mayAsk` is false where it is known who
 * is opening it.
 */
export async function startLesson(
  lab: LabApi,
  request: LessonRequest,
  mayAsk: boolean,
): Promise<void> {
  lastOpened.abort();
  const { signal } = (lastOpened = new AbortController());
  const notebook = await openNotebook(lab);
  if (signal.aborted) return;
  if (mayAsk && mayBeSomeoneElse(notebook, request)) askAgain();
  const { config, page } = resolve(request, notebook);
  const { activity } = config.lesson;
  const lastRevision = savedLesson(notebook.student, config.lesson)?.revision;
  if (activity) reviseWork(notebook, config, lastRevision !== activity.revision);
  const session = new LessonSession(lab, notebook.student, config, page);
  trackStudent(session, notebook, request, signal);
  await session.openNearestTrial(
    Math.max(0, new LessonWork(notebook, config).firstUnrecorded(session.page)),
  );
}

export function playLesson(
  lab: LabApi,
  request: LessonRequest,
  opened?: (lab: LabApi) => void,
): void {
  const play = (): void => {
    lab.play();
    opened?.(lab);
  };
  lab.reportFailure(startLesson(lab, request, true).then(play));
}
