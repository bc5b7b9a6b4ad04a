import { expect } from 'vitest';
import { markAutomatically } from '../../src/classroom/classes/marks/mark.ts';
import { questionsOf } from '../../src/classroom/classes/marks/questions.ts';
import { LESSONS } from '../../src/classroom/lessons/lessons.ts';
import { expectedTable } from '../../src/classroom/lessons/tables.ts';
import { tablesOf } from './classroom.js';

/** Marks the rows that the page has recorded for every trial of a lesson, as a teacher's device would. */
export async function expectFullMarks(page, number, group = '') {
  const lesson = LESSONS[number - 1];
  const recorded = await tablesOf(page);
  const tables = {};
  for (const name of Object.keys(lesson.tables())) {
    const { title, columns, rows } = expectedTable({ lesson, group }, name);
    const cells = recorded.find((each) => each.title === title).rows;
    const rowAt = (i) => Object.fromEntries(Object.keys(columns).map((id, j) => [id, cells[i][j]]));
    tables[name] = { rows: Object.fromEntries(Object.keys(rows).map((id, i) => [id, rowAt(i)])) };
  }
  for (const question of questionsOf(lesson).filter(({ table }) => table)) {
    const { parts } = markAutomatically(lesson, question, { group, tables }, question.tolerance);
    expect(parts.filter(({ isRight }) => !isRight)).toEqual([]);
  }
}
