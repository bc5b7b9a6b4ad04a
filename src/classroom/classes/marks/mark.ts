/** Marks one answer automatically, against the key for the student's own group. */
import { canonicalJson } from '../../../core/canonical-json.ts';
import type { Lesson } from '../../../core/lesson.ts';
import type { Table } from '../../../core/table.ts';
import { toDigits } from '../../../physics/numerics/scalar.ts';
import { formatCompact } from '../../../ui/graph-card.ts';
import { isSamePage } from '../../activities/lesson-of.ts';
import type { HandIn } from '../../hand-in/hand-in.ts';
import { rowsIn } from '../../hand-in/tables.ts';
import { isRightNumber } from '../../lessons/number-answer.ts';
import { isTrialRow, rowId } from '../../lessons/tables.ts';
import {
  answerKeyOf,
  pointsIn,
  resultOf,
  theoryOf,
  type TableKey,
  type Theory,
} from './answer-key.ts';
import type { Question } from './questions.ts';
import { checkRows, isBetween, type CheckedRow } from './rows.ts';
import { text } from './strings.ts';

export interface AutomaticMark {
  /** The same in every language, and different for any other answer. The teacher's mark is kept under it. */
  readonly answer: string;
  /** What the student chose or typed. */
  readonly words?: string;
  /** The trials of a measuring page, or the series of a result. */
  readonly parts?: readonly CheckedRow[];
  readonly isAnswered: boolean;
  /** The student had another revision of the activity, in which this question was different. */
  readonly isOutdated?: boolean;
  /** From 0 to 1. It is undefined where only the teacher can judge. */
  readonly score: number | undefined;
}

export function toHundredths(score: number): number {
  return Math.round(100 * score) / 100;
}

function markOfParts(parts: readonly CheckedRow[], answer: string): AutomaticMark {
  const right = parts.filter(({ isRight }) => isRight).length;
  const isKnown = parts.length > 0 && parts.every(({ isRight }) => isRight !== undefined);
  return {
    answer,
    parts,
    isAnswered: parts.some(({ isRecorded }) => isRecorded),
    score: isKnown ? toHundredths(right / parts.length) : undefined,
  };
}

/** A slip of 0.5% in one reading moves such a result by over a tenth of itself. No share of it is a fair tolerance. */
function isAboutZero(key: TableKey, { points, truth = NaN }: Theory): boolean {
  const slipped = points.map((point, i) => (i === 0 ? { ...point, y: 1.005 * point.y } : point));
  const change = (resultOf(key, slipped) ?? 0) - (resultOf(key, points) ?? 0);
  return Math.abs(change) >= 0.1 * Math.abs(truth);
}

function checkResults(key: TableKey, rows: Table['rows'], tolerance: number): CheckedRow[] {
  const points = pointsIn(key, rows);
  const asked = [...theoryOf(key)].filter(([, { hasResult }]) => hasResult);
  return asked.map(([label, theory]) => {
    const { truth } = theory;
    const own = points.filter(({ series }) => series === label);
    const value = resultOf(key, own);
    const isRecorded = value !== undefined;
    const isRight =
      isRecorded &&
      (truth === undefined || isAboutZero(key, theory)
        ? undefined
        : isBetween(value, [truth * (1 - tolerance), truth * (1 + tolerance)]));
    return {
      label,
      value,
      expected: truth,
      unit: key.definition.result?.unit ?? '',
      isRecorded,
      isRight,
    };
  });
}

function markAgainstKey(
  lesson: Lesson,
  { id, kind, table = '' }: Question,
  handIn: HandIn,
  tolerance: number,
): AutomaticMark {
  const { pages, tables } = answerKeyOf(lesson, handIn.group);
  const rows = rowsIn(handIn, lesson, table);
  if (kind === 'result') {
    const parts = checkResults(tables[table], rows, tolerance);
    // Browsers may differ in a fit's last digits.
    return markOfParts(parts, parts.map(({ value }) => value && toDigits(value, 6)).join());
  }
  const page = pages.find((each) => each.id === id)!;
  if (kind === 'rows') {
    const own = page.trials!.map((_, trial) => rows[rowId(page, trial)] ?? {});
    const numbers = own.map((row) =>
      Object.fromEntries(Object.entries(row).filter(([, cell]) => typeof cell === 'number')),
    );
    return markOfParts(
      checkRows(page, rows, tolerance, tables[table].expected.columns),
      canonicalJson(numbers),
    );
  }
  const given = handIn.answers[id] ?? '';
  const answer = String(given);
  const words = typeof given === 'number' ? (page.choices?.[given] ?? answer) : given;
  if (words.trim() === '') return { answer, isAnswered: false, score: 0 };
  const isRight = page.number
    ? isRightNumber({ ...page.number, tolerance }, answer)
    : page.right === undefined
      ? undefined
      : given === page.right;
  return { answer, words, isAnswered: true, score: isRight === undefined ? undefined : +isRight };
}

/** Whether the student recorded rows for this question in trials that the activity does not have. */
function hasOutdatedRows(lesson: Lesson, { id, kind, table }: Question, handIn: HandIn): boolean {
  const current = rowsIn(handIn, lesson, table!);
  return Object.entries(handIn.tables).some(([name, { rows }]) =>
    Object.keys(rows)
      .filter((row) => isTrialRow(row) && !(row in current))
      .some((row) =>
        kind === 'result' ? name === table : isSamePage(parseInt(row.slice(1), 10), id),
      ),
  );
}

/** The key does not apply to work on another revision's question, so that is left for the teacher to judge. */
export function markAutomatically(
  lesson: Lesson,
  question: Question,
  handIn: HandIn,
  tolerance: number,
): AutomaticMark {
  const mark = markAgainstKey(lesson, question, handIn, tolerance);
  if (!lesson.activity || mark.score === 1) return mark;
  const outdated = { isAnswered: true, isOutdated: true, score: undefined };
  if (question.table)
    return hasOutdatedRows(lesson, question, handIn) ? { ...mark, ...outdated } : mark;
  const earlier = Object.entries(handIn.answers).find(([id]) => isSamePage(+id, question.id));
  if (mark.isAnswered || !earlier) return mark;
  const [id, given] = earlier;
  const words = typeof given === 'number' ? text().choice(String(given + 1)) : given;
  return { ...outdated, answer: `${id} ${given}`, words };
}

/** Such as "✓ 20 Hz: 11.9 mm (expected 11.8 mm)". */
export function describePart({
  label,
  value,
  expected,
  unit,
  isRecorded,
  isRight,
}: CheckedRow): string {
  const number = (each: number): string =>
    `${formatCompact(each, 4)}${/^°?$/.test(unit) ? '' : ' '}${unit}`;
  const found = value !== undefined ? number(value) : isRecorded ? text().recorded : text().missing;
  const sign = isRight === undefined ? '' : isRight ? '✓ ' : '✗ ';
  const truth = expected === undefined ? '' : text().expected(number(expected));
  return `${sign}${label ? `${label}: ` : ''}${found}${truth}`;
}
