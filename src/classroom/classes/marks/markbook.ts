/** A class's marks: the automatic ones, with the teacher's laid over them. */
import { formatNumber } from '../../../core/numbers.ts';
import type { PlainTable } from '../../notebook/cells.ts';
import {
  lessonOfClass,
  titleOfClass,
  type ClassRecord,
  type ClassStudent,
  type Mark,
} from '../class-record.ts';
import { markAutomatically, toHundredths, type AutomaticMark } from './mark.ts';
import { questionsOf, type Question } from './questions.ts';
import { text } from './strings.ts';

export interface FinalMark {
  readonly automatic: AutomaticMark;
  /** The teacher's mark for this very answer, or else their latest for an answer that it has replaced. */
  readonly teacher?: Mark;
  readonly earlier?: Mark;
  /** It is undefined until the answer has been marked, which is not the same as 0. */
  readonly score: number | undefined;
}

export interface StudentMarks {
  readonly student: ClassStudent;
  /** One for each question. */
  readonly marks: readonly FinalMark[];
  /** The sum of the answers that have been marked, and the number of those that have not. */
  readonly total: number;
  readonly unmarked: number;
}

export interface Markbook {
  readonly questions: readonly Question[];
  readonly students: readonly StudentMarks[];
}

export function toleranceOf({ tolerances }: ClassRecord, { id, tolerance }: Question): number {
  return tolerances.get(id) ?? tolerance ?? 0;
}

export function markbookOf(record: ClassRecord): Markbook {
  const lesson = lessonOfClass(record);
  const questions = questionsOf(lesson);
  const students = record.students.map((student): StudentMarks => {
    const marks = questions.map((question): FinalMark => {
      const tolerance = toleranceOf(record, question);
      const automatic = markAutomatically(lesson, question, student.handIn, tolerance);
      const { mark, earlier } = record.markOf(student.uid, question.id, automatic.answer);
      return { automatic, teacher: mark, earlier, score: mark?.score ?? automatic.score };
    });
    const total = toHundredths(marks.reduce((sum, { score = 0 }) => sum + score, 0));
    const unmarked = marks.filter(({ score }) => score === undefined).length;
    return { student, marks, total, unmarked };
  });
  return { questions, students };
}

export function describeScore(score: number | undefined): string {
  return score === undefined ? text().unmarked : `${formatNumber(score)} / 1`;
}

/** Such as "3.5 / 6, with 2 not marked". */
export function describeTotal({ total, marks, unmarked }: StudentMarks): string {
  const outOf = `${formatNumber(total, 5)} / ${marks.length}`;
  return unmarked > 0 ? text().withUnmarked(outOf, String(unmarked)) : outOf;
}

/** For a CSV file. An answer that has not been marked has an empty cell. */
export function marksTable(record: ClassRecord): PlainTable {
  const { questions, students } = markbookOf(record);
  const { name, group, total, outOf, unmarked, commentOn, fileName } = text();
  const headings = questions.map(({ heading }) => heading);
  return {
    title: fileName(titleOfClass(record)),
    columns: [name, group, ...headings, total, outOf, unmarked, ...headings.map(commentOn)],
    rows: students.map((each) => [
      each.student.label,
      each.student.group || null,
      ...each.marks.map(({ score }) => score ?? null),
      each.total,
      questions.length,
      each.unmarked,
      ...each.marks.map(({ teacher }) => teacher?.comment || null),
    ]),
  };
}
