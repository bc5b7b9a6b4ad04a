/** The parts of a lesson that get a mark. Each is out of 1. */
import { asksForAnswer, type Lesson, type Page } from '../../../core/lesson.ts';
import { text as lessonText } from '../../lessons/strings.ts';
import { toleranceFor } from '../../lessons/tolerances.ts';
import { text } from './strings.ts';

export interface Question {
  /** The page's id. A table's result has no page, and takes a negative id. */
  readonly id: number;
  readonly kind: 'choice' | 'number' | 'written' | 'rows' | 'result';
  /** Such as "3. Measure". */
  readonly heading: string;
  readonly ask: string;
  /** For rows and for a result: the table's name. */
  readonly table?: string;
  /** The lesson's own. For a `number` it is in the question's unit, and otherwise a share of the true value. */
  readonly tolerance?: number;
}

function questionOn(page: Page, at: number): Question[] {
  const { id, kind, ask, choices, number, measuring } = page;
  const common = { id, ask, heading: `${at + 1}. ${lessonText().kinds[kind]}` };
  if (!asksForAnswer(page)) {
    if (!measuring?.record) return [];
    const { quantity, record } = measuring;
    return [{ ...common, kind: 'rows', table: record.table, tolerance: toleranceFor(quantity) }];
  }
  if (!number) return [{ ...common, kind: choices ? 'choice' : 'written' }];
  const tolerance = number.value === undefined ? undefined : number.tolerance;
  return [{ ...common, kind: 'number', tolerance }];
}

export function questionsOf(lesson: Lesson): Question[] {
  const tables = Object.entries(lesson.tables());
  const hasSeveral = tables.filter(([, { result }]) => result).length > 1;
  const results = tables.flatMap(([table, { result }], index): Question[] => {
    if (!result) return [];
    const { label, unit, tolerance } = result;
    const heading = hasSeveral ? `${text().result} ${index + 1}` : text().result;
    const ask = unit ? `${label} (${unit})` : label;
    return [{ id: -1 - index, kind: 'result', heading, ask, table, tolerance }];
  });
  return [...lesson.pages('').flatMap(questionOn), ...results];
}
