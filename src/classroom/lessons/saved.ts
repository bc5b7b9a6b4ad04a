/** For each lesson that a student has opened: their code with its locks, their group, and their page. */
import * as v from 'valibot';
import { StoredList } from '../../platform/stored-list.ts';
import { perStudent, studentKey } from '../../platform/student.ts';

export const LESSONS_KEY = 'minamo.lessons';

const SavedSchema = v.object({
  lesson: v.number(),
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
export function savedLesson(student: string, lesson: number): Saved | undefined {
  const list = listOf(student);
  list.reload();
  return list.items.findLast((each) => each.lesson === lesson);
}

export function saveLesson(student: string, saved: Saved): void {
  listOf(student).change((all) => [...all.filter(({ lesson }) => lesson !== saved.lesson), saved]);
}
