/** What a link, a code or a tap asks for, and what that means for one student. */
import { holdsWork } from '../notebook/cells.ts';
import type { Notebook } from '../notebook/notebook.ts';
import { isGroup } from './group.ts';
import type { Lesson } from '../../core/lesson.ts';
import { savedLesson } from './saved.ts';
import { ownerOf } from './tables.ts';
import { readCode, type LessonConfig } from './config.ts';

export interface LessonRequest {
  readonly config: LessonConfig;
  /** A student who has had this lesson before keeps the locks that they had then. */
  readonly keepsLocks?: boolean;
  /** If this is true, an empty `config.group` means no group. If it is false, it means the student's last group. */
  readonly isUngrouped?: boolean;
  /** From 0. Without it, the student returns to the page that they left. */
  readonly page?: number;
}

/** The group of each table that holds work for this lesson, or for any, the newest first. */
export function groupsWithWork({ tables }: Notebook, lesson?: Lesson): string[] {
  return [...tables.values()].flatMap((table) => {
    const { key, group } = ownerOf(table);
    const counts = lesson ? key === lesson.key : table.lesson !== '';
    return counts && holdsWork(table) ? group : [];
  });
}

function configFrom(code: string): LessonConfig | undefined {
  try {
    return readCode(code);
  } catch {
    // A backup may have brought it from a later release.
    return undefined;
  }
}

/** Fills in what the request leaves open from what the notebook's student did before. */
export function resolve(
  request: LessonRequest,
  notebook: Notebook,
): { config: LessonConfig; page: number } {
  const { lesson } = request.config;
  const saved = savedLesson(notebook.student, lesson);
  const own = request.keepsLocks && saved ? configFrom(saved.code) : undefined;
  const worked = groupsWithWork(notebook, lesson);
  // A group with no work must not hide one that has some, unless it was typed to pick the liquid.
  const isSaved = saved && (lesson.secret || worked.length === 0 || worked.includes(saved.group));
  const earlier = [...(isSaved ? [saved.group] : []), ...worked].find((each) =>
    isGroup(lesson, each),
  );
  const group = request.config.group || (request.isUngrouped ? '' : (earlier ?? ''));
  const config = { ...(own?.lesson === lesson ? own : request.config), group };
  if (request.page !== undefined || saved?.group !== group)
    return { config, page: request.page ?? 0 };
  const pages = lesson.pages(group);
  const left = pages.findIndex(({ id }) => id === saved.page);
  return { config, page: saved.page === undefined ? pages.length : Math.max(0, left) };
}

/** The request for someone who takes over from the notebook's student. They get neither that student's page nor their group. */
export function requestForNextStudent(
  { config, keepsLocks }: LessonRequest,
  notebook: Notebook,
): LessonRequest {
  const saved = savedLesson(notebook.student, config.lesson);
  const isTheirs = [saved?.group, ...groupsWithWork(notebook, config.lesson)].includes(
    config.group,
  );
  return { config: isTheirs ? { ...config, group: '' } : config, keepsLocks };
}
