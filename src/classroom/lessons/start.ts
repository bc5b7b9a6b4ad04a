/** Opens a lesson for the present student, and again for anyone who takes the device over. */
import type { LabApi } from '../../core/lab-api.ts';
import { currentStudent } from '../../platform/student.ts';
import type { Notebook } from '../notebook/notebook.ts';
import { openNotebook } from '../notebook/open.ts';
import { askAgain, isConfirmed } from '../students/confirmation.ts';
import { roster } from '../students/roster.ts';
import { keepHandsOff } from './hands-off.ts';
import { groupsWithWork, passedOn, resolve, type Request } from './request.ts';
import { LessonSession } from './session.ts';
import { saveLesson } from './saved.ts';
import { codeOf, isSetByTeacher } from './config.ts';
import { Work } from './work.ts';

/** Ends the listeners of the lesson that was opened last. */
let lastOpened = new AbortController();

/** The device may have changed hands unseen, and a lesson's answers can be overwritten. */
function mayBeSomeoneElse(notebook: Notebook, { ticket }: Request): boolean {
  if (roster.isShared) return notebook.mayHaveWork;
  if (!roster.current.alone) return groupsWithWork(notebook).length > 0;
  // A teacher's code means a class, whatever an earlier student has said.
  return isSetByTeacher(ticket) && groupsWithWork(notebook, ticket.lesson).length > 0;
}

/** Stores the student's place once they have said who they are, and hands over when another does. */
function follow(
  run: LessonSession,
  notebook: Notebook,
  request: Request,
  signal: AbortSignal,
): void {
  const { room, student, ticket } = run;
  let next = passedOn(request, notebook);
  let savedAt: number | undefined;
  const check = (): void => {
    if (room.guide !== run || signal.aborted) return;
    if (student !== currentStudent()) return room.unattended(startLesson(room, next, false));
    if (run.at === savedAt || !isConfirmed(notebook)) return;
    savedAt = run.at;
    const { lesson, group } = ticket;
    saveLesson(student, { lesson: lesson.number, code: codeOf(ticket), group, page: run.page?.id });
    next = { ticket: { ...ticket, group: '' }, keepsLocks: true };
    run.owner = student;
    room.changed();
  };
  for (const source of [room, roster]) source.addEventListener('change', check, { signal });
}

/**
 * At the page's first trial that is still to be recorded. `mayAsk` is false where it is known who
 * is opening it.
 */
export async function startLesson(room: LabApi, request: Request, mayAsk: boolean): Promise<void> {
  lastOpened.abort();
  const { signal } = (lastOpened = new AbortController());
  const notebook = await openNotebook(room);
  if (signal.aborted) return;
  if (mayAsk && mayBeSomeoneElse(notebook, request)) askAgain();
  const { ticket, page } = resolve(request, notebook);
  const run = new LessonSession(room, notebook.student, ticket, page);
  keepHandsOff(
    room,
    () => room.guide instanceof LessonSession && room.guide.page?.kind === 'measure',
  );
  follow(run, notebook, request, signal);
  await run.begin(Math.max(0, new Work(notebook, ticket).firstToDo(run.page)));
}

export function playLesson(room: LabApi, request: Request): void {
  room.unattended(startLesson(room, request, true).then(() => room.play()));
}
