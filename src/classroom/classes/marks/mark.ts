/** Marks one answer automatically, against the key for the student's own group. */
import type { Lesson } from '../../../core/lesson.ts';
import type { Table } from '../../../core/table.ts';
import { toDigits } from '../../../physics/numerics/scalar.ts';
import { formatCompact } from '../../../ui/graph-card.ts';
import type { HandIn } from '../../hand-in/hand-in.ts';
import { canonicalJson } from '../../hand-in/tables.ts';
import { isRightNumber } from '../../lessons/number-answer.ts';
import { rowId } from '../../lessons/tables.ts';
import { answerKeyOf, pointsIn, resultOf, theoryOf, type TableKey } from './answer-key.ts';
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
  /** From 0 to 1. It is undefined where only the teacher can judge. */
  readonly score: number | undefined;
}

export function rowsIn({ tables }: HandIn, table: string): Table['rows'] {
  return Object.hasOwn(tables, table) ? tables[table].rows : {};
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

function checkResults(key: TableKey, rows: Table['rows'], tolerance: number): CheckedRow[] {
  const points = pointsIn(key, rows);
  return Array.from(theoryOf(key), ([label, { truth }]) => {
    const own = points.filter(({ series }) => series === label);
    const value = resultOf(key, own);
    const isRecorded = value !== undefined;
    const isRight =
      isRecorded &&
      (truth === undefined
        ? undefined
        : isBetween(value, [truth * (1 - tolerance), truth * (1 + tolerance)]));
    return { label, value, expected: truth, isRecorded, isRight };
  });
}

export function markAutomatically(
  lesson: Lesson,
  { id, kind, table = '' }: Question,
  handIn: HandIn,
  tolerance: number,
): AutomaticMark {
  const { pages, tables } = answerKeyOf(lesson, handIn.group);
  const rows = rowsIn(handIn, table);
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
    return markOfParts(checkRows(page, rows, tolerance), canonicalJson(numbers));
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

/** Such as "✓ 20 Hz: 11.9 (expected 11.8)". */
export function describePart({ label, value, expected, isRecorded, isRight }: CheckedRow): string {
  const number = (each: number): string => formatCompact(each, 4);
  const found = value !== undefined ? number(value) : isRecorded ? text().recorded : text().missing;
  const sign = isRight === undefined ? '' : isRight ? '✓ ' : '✗ ';
  const truth = expected === undefined ? '' : text().expected(number(expected));
  return `${sign}${label ? `${label}: ` : ''}${found}${truth}`;
}
