/** Pools a class's points, and finds each group's result. */
import type { Lesson } from '../../../core/lesson.ts';
import type { Estimate, Fit, NoFit } from '../../../physics/numerics/curve-fit.ts';
import { rowsIn } from '../../hand-in/tables.ts';
import { notebookOf, type ClassStudent } from '../class-record.ts';
import {
  answerKeyOf,
  fitOf,
  groupBy,
  pointsIn,
  resultOf,
  theoryOf,
  type Point,
  type TableKey,
  type Theory,
} from './answer-key.ts';

export interface ClassPoint extends Point {
  /** The teacher leaves a point out by its id, and a whole group by `groupInTable`. */
  readonly id: string;
  readonly group: string;
  readonly key: TableKey;
  readonly isLeftOut: boolean;
}

/** The points of one of the lesson's series, from the groups that have one set-up. */
export interface PooledSeries {
  readonly key: TableKey;
  readonly label: string;
  /** It counts the class's set-ups from 0. */
  readonly setUp: number;
  readonly points: readonly ClassPoint[];
  readonly theory: Theory | undefined;
  readonly fit: Fit | NoFit | undefined;
  /** How many points the fit uses. */
  readonly count: number;
}

/** A student who has no group is a group of one, or of those who handed in the same notebook. */
export function groupIdOf({ group, uid }: ClassStudent): string {
  return group ? `group ${group}` : `student ${notebookOf(uid)}`;
}

export function groupInTable(table: string, group: string): string {
  return JSON.stringify([table, group]);
}

/** Returns a function that says how often it has been given this text before. */
function counter(): (text: string) => number {
  const counts = new Map<string, number>();
  return (text) => counts.set(text, (counts.get(text) ?? -1) + 1).get(text)!;
}

function distinct<Item>(items: readonly Item[], idOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [idOf(item), item])).values()];
}

export function keptOf(points: readonly ClassPoint[]): ClassPoint[] {
  return points.filter(({ isLeftOut }) => !isLeftOut);
}

function pooled(key: TableKey, label: string, setUp: number, all: ClassPoint[]): PooledSeries {
  // Members of a group who hand in the same row have made only one measurement.
  const points = distinct(all, ({ id }) => id);
  // The app gives every group the same reading of the same run, so repeating that adds nothing.
  const used = distinct(keptOf(points), ({ id, x, y, isReading }) =>
    isReading ? `${x} ${y}` : id,
  );
  const theory = theoryOf(key).get(label);
  return { key, label, setUp, points, theory, fit: fitOf(key, used), count: used.length };
}

export function poolOf(
  lesson: Lesson,
  students: readonly ClassStudent[],
  table: string,
  leftOut: ReadonlySet<string> = new Set(),
): PooledSeries[] {
  const all = students.flatMap((student) => {
    const key = answerKeyOf(lesson, student.handIn.group).tables[table];
    const group = groupIdOf(student);
    const isGroupOut = leftOut.has(groupInTable(table, group));
    const repeats = counter();
    return pointsIn(key, rowsIn(student.handIn, lesson, table)).map((point): ClassPoint => {
      const series = [...theoryOf(key).keys()].indexOf(point.series);
      const place = JSON.stringify([table, group, series, point.x, point.y]);
      const id = `${place} ${repeats(place)}`;
      return { ...point, id, group, key, isLeftOut: isGroupOut || leftOut.has(id) };
    });
  });
  all.sort((a, b) => (a.group < b.group ? -1 : +(a.group > b.group)));
  return [...groupBy(all, ({ key }) => key)].flatMap(([key, points], setUp) => {
    const planned = [...theoryOf(key).keys()];
    // Where the lesson plans its series, words that a student has made up share one more.
    const isOpen = key.expected.graph.by !== '' && planned.every((label) => label === '');
    const series = groupBy(points, (point) =>
      isOpen || planned.includes(point.series) ? point.series : '',
    );
    return [...new Set([...planned, ...series.keys()])].flatMap((label) =>
      series.has(label) ? pooled(key, label, setUp, series.get(label)!) : [],
    );
  });
}

export interface GroupResult {
  readonly group: string;
  readonly value: number;
}

/** The groups' results for one of the lesson's series. */
export interface Results {
  readonly label: string;
  /** The groups' true values differ, so each result has been divided by its own. */
  readonly isRatio: boolean;
  readonly truth: number | undefined;
  readonly groups: readonly GroupResult[];
  /** The mean and its standard error, which is NaN for a single group. */
  readonly mean: Estimate;
}

export function resultsOf(pool: readonly PooledSeries[]): Results[] {
  return [...groupBy(pool, ({ label }) => label)].flatMap(([label, setUps]) => {
    const truths = new Set(setUps.map(({ theory }) => theory?.truth));
    const isRatio = truths.size > 1;
    const groups = setUps.flatMap(({ key, points, theory }) =>
      [...groupBy(keptOf(points), ({ group }) => group)].flatMap(([group, own]) => {
        const value = (resultOf(key, own) ?? NaN) / (isRatio ? (theory?.truth ?? NaN) : 1);
        return Number.isFinite(value) ? [{ group, value }] : [];
      }),
    );
    const count = groups.length;
    if (count === 0) return [];
    const mean = groups.reduce((sum, { value }) => sum + value, 0) / count;
    const squares = groups.reduce((sum, { value }) => sum + (value - mean) ** 2, 0);
    const error = Math.sqrt(squares / (count - 1) / count);
    return [{ label, isRatio, truth: isRatio ? 1 : [...truths][0], groups, mean: [mean, error] }];
  });
}
