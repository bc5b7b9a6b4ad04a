/** For each lesson that a student has opened: their code with its locks, their group, and their page. */
import * as v from 'valibot';
import type { Lesson } from '../../core/lesson.ts';
import { StoredList } from '../../platform/stored-list.ts';
import { perStudent, studentKey } from '../../platform/student.ts';

export const LESSONS_KEY = 'minamo.lessons';

const SavedSchema = v.object({
  /** A built-in lesson's number, or an activity's id. */
  lesson: v.union([v.number(), v.string()]),
  /** The revision of the activity that the student last opened. */
  revision: v.optional(v.number()),
  code: v.string(),
  group: v.string(),
  /** The page's id. The page for handing in has none. */
  page: v.optional(v.number()),
});
export type Saved = v.InferOutput<typeof SavedSchema>;

/** Where storage is blocked, each list still lasts until the page closes. */
const listOf = perStudent(
  (student) => new StoredList(studentKey(LESSONS_KEY, student), 1, SavedSchema),
);

/** A restored entry comes before the student's own, so the last one counts. */
export function savedLesson(student: string, { key }: Lesson): Saved | undefined {
  const list = listOf(student);
  list.reload();
  return list.items.findLast((each) => String(each.lesson) === key);
}

export function saveLesson(student: string, saved: Saved): void {
  listOf(student).change((all) => [...all.filter(({ lesson }) => lesson !== saved.lesson), saved]);
}
