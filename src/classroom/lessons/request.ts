/** What a link, a code or a tap asks for, and what that means for one student. */
import { holdsWork } from '../notebook/cells.ts';
import type { Notebook } from '../notebook/notebook.ts';
import { isGroup } from './group.ts';
import type { Lesson } from './lesson.ts';
import { savedLesson } from './saved.ts';
import { ownerOf } from './tables.ts';
import { readCode, type LessonConfig } from './config.ts';

export interface Request {
  readonly ticket: LessonConfig;
  /** The ticket's locks are only for a student who has not had this lesson before. */
  readonly keepsLocks?: boolean;
  /** The ticket's empty group is meant, and does not stand for the student's last. */
  readonly isUngrouped?: boolean;
  /** From 0. Without it, the student returns to the page that they left. */
  readonly page?: number;
}

/** The group of each table that holds work for this lesson, or for any, the newest first. */
export function groupsWithWork({ tables }: Notebook, lesson?: Lesson): string[] {
  return [...tables.values()].flatMap((table) => {
    const { number, group } = ownerOf(table);
    const counts = lesson ? number === lesson.number : table.lesson !== '';
    return counts && holdsWork(table) ? group : [];
  });
}

function ticketFrom(code: string): LessonConfig | undefined {
  try {
    return readCode(code);
  } catch {
    // A backup may have brought it from a later release.
    return undefined;
  }
}

/** Fills in what the request leaves open from what the notebook's student did before. */
export function resolve(
  request: Request,
  notebook: Notebook,
): { ticket: LessonConfig; page: number } {
  const { lesson } = request.ticket;
  const saved = savedLesson(notebook.student, lesson.number);
  const own = request.keepsLocks && saved ? ticketFrom(saved.code) : undefined;
  const worked = groupsWithWork(notebook, lesson);
  // A group with no work must not hide one that has some, unless it was typed to pick the liquid.
  const isSaved = saved && (lesson.secret || worked.length === 0 || worked.includes(saved.group));
  const earlier = [...(isSaved ? [saved.group] : []), ...worked].find((each) =>
    isGroup(lesson, each),
  );
  const group = request.ticket.group || (request.isUngrouped ? '' : (earlier ?? ''));
  const ticket = { ...(own?.lesson === lesson ? own : request.ticket), group };
  if (request.page !== undefined || saved?.group !== group)
    return { ticket, page: request.page ?? 0 };
  const pages = lesson.pages(group);
  const left = pages.findIndex(({ id }) => id === saved.page);
  return { ticket, page: saved.page === undefined ? pages.length : Math.max(0, left) };
}

/** The request for someone who takes over from the notebook's student. Their page and their group are their own. */
export function passedOn({ ticket, keepsLocks }: Request, notebook: Notebook): Request {
  const saved = savedLesson(notebook.student, ticket.lesson.number);
  const isTheirs = [saved?.group, ...groupsWithWork(notebook, ticket.lesson)].includes(
    ticket.group,
  );
  return { ticket: isTheirs ? { ...ticket, group: '' } : ticket, keepsLocks };
}
