/** What the physics says that a group should find. It is slow to work out, so groups with one set-up share it. */
import type { Lesson, Page, TableDefinition } from '../../../core/lesson.ts';
import { once } from '../../../core/once.ts';
import type { Row, Table } from '../../../core/table.ts';
import { language } from '../../../core/text.ts';
import { fitTo, type Fit, type NoFit, type Points } from '../../../physics/numerics/curve-fit.ts';
import { axesOf, pointsOf, type Axes } from '../../analysis/series.ts';
import { expectedTable, rowId } from '../../lessons/tables.ts';
import { readerOf } from '../../notebook/cells.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
  /** The lesson's own series, in the language on screen. It is empty if the graph has only one. */
  readonly series: string;
  /** The app read the value, and nobody measured it by hand. */
  readonly isReading: boolean;
}

export interface TableKey {
  readonly definition: TableDefinition;
  readonly expected: Table;
  /** It is undefined for a table that has no graph. */
  readonly axes: Axes | undefined;
  /** The ids of the rows that the app reads by itself. */
  readonly readings: ReadonlySet<string>;
}

export interface AnswerKey {
  readonly pages: readonly Page[];
  readonly tables: Readonly<Record<string, TableKey>>;
}

/** Sorts the items into lists, which keep their order. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const lists = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!lists.has(key)) lists.set(key, []);
    lists.get(key)!.push(item);
  }
  return lists;
}

/** The rows' points on the lesson's own graph, whatever a student has done to their copy of that. */
export function pointsIn({ expected, axes, readings }: TableKey, rows: Table['rows']): Point[] {
  if (!axes) return [];
  const read = readerOf(expected, expected.graph.by);
  const entries = Object.entries(rows);
  // A student's words for a series are in their own language, but a trial's row always has the same id.
  const labelOf = (id: string): Row[string] | undefined =>
    Object.hasOwn(expected.rows, id) ? read(expected.rows[id]) : undefined;
  const translations = new Map(
    entries.flatMap(([id, row]) => (labelOf(id) === undefined ? [] : [[read(row), labelOf(id)]])),
  );
  return entries.flatMap(([id, row]) => {
    const { xs, ys } = pointsOf(expected, axes, [row]);
    const series = String(labelOf(id) ?? translations.get(read(row)) ?? read(row) ?? '');
    return xs.map((x) => ({ x, y: ys[0], series, isReading: readings.has(id) }));
  });
}

export function coordinatesOf(points: readonly Pick<Point, 'x' | 'y'>[]): Points {
  return { xs: points.map(({ x }) => x), ys: points.map(({ y }) => y) };
}

/** It is undefined if the lesson's graph has no fit. */
export function fitOf({ expected }: TableKey, points: readonly Point[]): Fit | NoFit | undefined {
  const { fit } = expected.graph;
  return fit === 'none' ? undefined : fitTo(coordinatesOf(points), fit);
}

/** The result that the points of one series lead to, if there are enough of them. */
export function resultOf(key: TableKey, points: readonly Point[]): number | undefined {
  const fit = fitOf(key, points);
  const value = key.definition.result?.of(
    typeof fit === 'object' ? fit : undefined,
    coordinatesOf(points),
  );
  return Number.isFinite(value) ? value : undefined;
}

export interface Theory {
  readonly points: readonly Point[];
  /** The true value of the table's result, if that is known. */
  readonly truth: number | undefined;
  /** The series has enough trials to lead to a result. */
  readonly hasResult: boolean;
}

const theories = new WeakMap<TableKey, Map<string, Theory>>();

/** By series, in the lesson's order. */
export function theoryOf(key: TableKey): ReadonlyMap<string, Theory> {
  if (!theories.has(key)) {
    const { expected, definition } = key;
    const read = readerOf(expected, expected.graph.by);
    const all = pointsIn(key, expected.rows);
    const trials = groupBy(Object.values(expected.rows), (row) => String(read(row) ?? ''));
    const series = Array.from(trials, ([label, rows]): [string, Theory] => {
      const points = all.filter((point) => point.series === label);
      const truth = definition.result?.value ?? resultOf(key, points);
      // The expected values may be unknown, so made-up points stand for the trials.
      const madeUp = rows.map((_, i) => ({ x: i + 1, y: i + 2, series: label, isReading: false }));
      return [label, { points, truth, hasResult: resultOf(key, madeUp) !== undefined }];
    });
    theories.set(key, new Map(series));
  }
  return theories.get(key)!;
}

function workOut(lesson: Lesson, group: string): AnswerKey {
  const pages = lesson.pages(group).map((page) => ({
    ...page,
    trials: page.trials?.map((trial) => ({
      ...trial,
      settings: once(() => trial.settings()),
      expected: once(() => trial.expected?.() ?? {}),
    })),
  }));
  const readings = new Set(
    pages
      .filter(({ measuring }) => measuring?.tool === 'readings')
      .flatMap((page) => (page.trials ?? []).map((_, trial) => rowId(page, trial))),
  );
  const tables = Object.entries(lesson.tables()).map(([name, definition]) => {
    const expected = expectedTable({ lesson: { ...lesson, pages: () => pages }, group }, name);
    const { x, y } = definition.graph;
    return [name, { definition, expected, readings, axes: x && y ? { x, y } : axesOf(expected) }];
  });
  return { pages, tables: Object.fromEntries(tables) };
}

const keys = new WeakMap<Lesson, Map<string, AnswerKey>>();

/** Groups that have the same set-up, such as the same mystery liquid, get the very same object. */
export function answerKeyOf(lesson: Lesson, typedGroup: string): AnswerKey {
  const group = lesson.secret ? typedGroup : '';
  const known = keys.get(lesson) ?? new Map<string, AnswerKey>();
  keys.set(lesson, known);
  const byGroup = `${language} group ${group}`;
  if (!known.has(byGroup)) {
    const setUp = lesson.secret
      ? lesson.pages(group).map(({ right, trials }) => [right, trials?.map((t) => t.settings())])
      : [];
    const bySetUp = `${language} set-up ${JSON.stringify(setUp)}`;
    if (!known.has(bySetUp)) known.set(bySetUp, workOut(lesson, group));
    known.set(byGroup, known.get(bySetUp)!);
  }
  return known.get(byGroup)!;
}
