/** Counts how a class answered one question. */
import type { Lesson, Page } from '../../../core/lesson.ts';
import { formatSigned } from '../../../core/numbers.ts';
import { readNumber } from '../../lessons/number-answer.ts';
import type { ClassStudent } from '../class-record.ts';
import { answerKeyOf, groupBy } from './answer-key.ts';

export interface Tally {
  /** Every choice in its order, or else each different answer, the commonest first. */
  readonly answers: readonly { readonly words: string; readonly count: number }[];
  readonly unanswered: number;
  /** The page as each student had it differs in its right choice, as it does for a mystery liquid. */
  readonly isRightByGroup: boolean;
}

export function tallyOf(lesson: Lesson, students: readonly ClassStudent[], page: Page): Tally {
  const { id, choices, number } = page;
  const given = students.map(({ handIn }) => handIn.answers[id] ?? '');
  const typed = given.map((answer) => {
    const value = number && readNumber(number, String(answer));
    return value === undefined
      ? String(answer).trim()
      : `${formatSigned(value, 12)} ${number!.unit}`.trim();
  });
  const answers =
    choices?.map((words, i) => ({ words, count: given.filter((each) => each === i).length })) ??
    [...groupBy(typed.filter(Boolean), (words) => words)]
      .map(([words, { length }]) => ({ words, count: length }))
      .sort((a, b) => b.count - a.count);
  return {
    answers,
    unanswered: answers.reduce((left, { count }) => left - count, students.length),
    isRightByGroup: students.some(
      ({ handIn }) =>
        answerKeyOf(lesson, handIn.group).pages.find((each) => each.id === id)!.right !==
        page.right,
    ),
  };
}
