/** From a student's tables to what is handed in, and back. */
import { canonicalJson } from '../../core/canonical-json.ts';
import type { Lesson } from '../../core/lesson.ts';
import type { Table } from '../../core/table.ts';
import { answerId, emptyTable, firstTable, isTrialRow, rowIdsIn } from '../lessons/tables.ts';
import type { HandedTable, HandIn } from './hand-in.ts';

function ifChanged<Value>(value: Value, original: unknown): Value | undefined {
  return canonicalJson(value) === canonicalJson(original) ? undefined : value;
}

function changesTo(blank: Table, table: Table): HandedTable {
  const columns = Object.keys({ ...blank.columns, ...table.columns }).flatMap((id) => {
    const column = ifChanged(table.columns[id] ?? null, blank.columns[id]);
    return column === undefined ? [] : [[id, column] as const];
  });
  // The other tables that a graph overlays are not handed in.
  const [graph, blankGraph] = [table, blank].map((each) => ({ ...each.graph, overlay: undefined }));
  return {
    rows: table.rows,
    columns: ifChanged(Object.fromEntries(columns), {}),
    graph: ifChanged(graph, blankGraph),
    title: ifChanged(table.title, blank.title),
    author: table.author || undefined,
    notes: table.notes || undefined,
  };
}

/** `tableNamed` gives the student's table of each name in the lesson. */
export function workIn(
  owner: { readonly lesson: Lesson; readonly group: string },
  tableNamed: (name: string) => Table,
): Pick<HandIn, 'answers' | 'tables' | 'snapshots'> {
  const names = Object.keys(owner.lesson.tables());
  const given = tableNamed(firstTable(owner.lesson)).answers;
  const answers = owner.lesson.pages(owner.group).flatMap((page) => {
    const { choice, answer } = given[answerId(page)] ?? { answer: '' };
    return answer.trim() ? [[page.id, choice ?? answer] as const] : [];
  });
  const tables = names.flatMap((name) => {
    const changes = ifChanged(changesTo(emptyTable(owner, name), tableNamed(name)), { rows: {} });
    return changes ? [[name, changes] as const] : [];
  });
  return {
    answers: Object.fromEntries(answers),
    tables: Object.fromEntries(tables),
    snapshots: names.flatMap((name) => Object.keys(tableNamed(name).snapshots)).length,
  };
}

function answersOf({ answers, group }: HandIn, lesson: Lesson): Table['answers'] {
  const entries = lesson.pages(group).flatMap((page): [string, Table['answers'][string]][] => {
    const given = answers[page.id];
    if (given === undefined) return [];
    const answer =
      typeof given === 'string'
        ? { answer: given }
        : { answer: page.choices?.[given] ?? '', choice: given };
    return [[answerId(page), { question: page.ask, ...answer }]];
  });
  return Object.fromEntries(entries);
}

/** The rows of one table, without those of trials that only another revision of the activity has. */
export function rowsIn({ tables, group }: HandIn, lesson: Lesson, name: string): Table['rows'] {
  const rows = Object.hasOwn(tables, name) ? tables[name].rows : {};
  if (!lesson.activity) return rows;
  const asked = rowIdsIn({ lesson, group }, name);
  return Object.fromEntries(
    Object.entries(rows).filter(([id]) => !isTrialRow(id) || asked.includes(id)),
  );
}

/** Every table of the lesson by its name, as the student had it, with the lesson's words in the present language. The first has the answers. */
export function tablesOf(handIn: HandIn, lesson: Lesson): Record<string, Table> {
  const handed = new Map(Object.entries(handIn.tables));
  const tables = Object.keys(lesson.tables()).map((name, index): [string, Table] => {
    const blank = emptyTable({ lesson, group: handIn.group }, name);
    const { columns, graph, title, author, notes = '' } = handed.get(name) ?? {};
    const kept = Object.entries({ ...blank.columns, ...columns }).flatMap(([id, column]) =>
      column ? [[id, column] as const] : [],
    );
    const table = {
      ...blank,
      created: handIn.time,
      title: title ?? blank.title,
      author: author ?? handIn.name,
      notes,
      columns: Object.fromEntries(kept),
      rows: rowsIn(handIn, lesson, name),
      graph: graph ? { ...graph, overlay: [] } : blank.graph,
      answers: index === 0 ? answersOf(handIn, lesson) : {},
    };
    return [name, table];
  });
  return Object.fromEntries(tables);
}
