/** A lesson's tables: empty, to be filled by a group, and as the physics module fills them. */
import { toDigits } from '../../physics/numerics/scalar.ts';
import { withRow } from '../notebook/edits.ts';
import { blankTable, type Table } from '../../core/table.ts';
import type { Lesson, Page } from '../../core/lesson.ts';
import { text } from './strings.ts';
import type { LessonConfig } from './config.ts';

type Owner = Pick<LessonConfig, 'lesson' | 'group'>;

/** What the tables of one group's lesson hold as their `lesson`. */
export const workOf = ({ lesson, group }: Owner): string => `lesson ${lesson.key} ${group}`;

export function ownerOf({ lesson }: Table): { key: string; group: string } {
  const [, key = '', group = ''] = lesson.split(' ');
  return { key, group };
}

export function answerId({ id }: Page): string {
  return `p${id}`;
}

/** A table's id is the same on every visit, so that a group finds its work again. The ids sort in the lesson's order. */
export function tableId(owner: Owner, name: string): string {
  return `${workOf(owner)} ${Object.keys(owner.lesson.tables()).indexOf(name)}`;
}

export function firstTable(lesson: Lesson): string {
  return Object.keys(lesson.tables())[0];
}

/** A trial has one row, so that measuring it again replaces that. With an empty trial, it gives the prefix of the page's row ids. */
export function rowId({ id, trials }: Page, trial: number | ''): string {
  return `m${id}.${trial === '' ? '' : (trials?.[trial]?.id ?? trial)}`;
}

/** Whether `rowId` made this id. A student can add rows of their own, which have other ids. */
export function isTrialRow(id: string): boolean {
  return /^m\d+\.\d+$/.test(id);
}

/** The ids of the rows that the lesson's trials put in this table. */
export function rowIdsIn({ lesson, group }: Owner, name: string): string[] {
  return lesson
    .pages(group)
    .filter((page) => page.measuring?.record?.table === name)
    .flatMap((page) => page.trials?.map((_, trial) => rowId(page, trial)) ?? []);
}

export function emptyTable(owner: Owner, name: string): Table {
  const { title, experiment = 'lesson', columns, graph } = owner.lesson.tables()[name];
  const blank = blankTable({ experiment, lesson: workOf(owner) });
  return {
    ...blank,
    title: owner.group ? text().ofGroup(title, owner.group) : title,
    columns: Object.fromEntries(
      Object.entries(columns).map(([id, column], order) => [id, { ...column, order }]),
    ),
    graph: { ...blank.graph, ...graph },
  };
}

export function expectedTable(owner: Owner, name: string): Table {
  let table = emptyTable(owner, name);
  owner.lesson.pages(owner.group).forEach((page) => {
    const { measuring, trials = [] } = page;
    const { record } = measuring ?? {};
    if (record?.table !== name) return;
    trials.forEach((trial, i) => {
      const found = Object.fromEntries(
        Object.entries(trial.expected?.() ?? {}).map(([key, value]) => [key, toDigits(value, 4)]),
      );
      table = withRow(table, rowId(page, i), record.row(trial.settings(), found, i));
    });
  });
  return table;
}
