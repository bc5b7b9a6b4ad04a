/** The points that a table's graph shows: its own rows, and those of the tables laid over it. */
import { formatNumber } from '../../core/numbers.ts';
import {
  columnAt,
  columnHolding,
  columnsOf,
  holdsNumbers,
  numberIn,
  readerOf,
  rowsOf,
  sourcesOf,
  varies,
} from '../notebook/cells.ts';
import type { Column, Row, Table } from '../../core/table.ts';
import { knownFactorTo, splitHeading } from '../notebook/units.ts';
import type { Points } from '../../physics/numerics/curve-fit.ts';
import { theoryOf } from '../notebook/definitions.ts';
import { ALL_AS_ONE, joined, kindsOf } from './kinds.ts';

/** With more values than this, a column cannot split the rows into series. */
const MAX_SERIES = 8;

/** Sums of squares, and an axis's own span, would overflow not far beyond this. */
const MAX_VALUE = 1e100;

export interface Axes {
  readonly x: string;
  readonly y: string;
}

export interface DataSeries extends Points {
  readonly label: string;
  /** The rows that gave the points, in the columns of the table that is plotted. */
  readonly rows: readonly Row[];
  /** The number of rows that cannot be plotted on these axes. */
  readonly skipped: number;
}

/** The chosen columns, or the likeliest: what was varied, and what was measured. */
export function axesOf(table: Table): Axes | undefined {
  const { defaultX: across, imports } = theoryOf(table) ?? {};
  // The first column of an imported file is often only a row number, so known quantities go first.
  const preferred = (table.experiment ? [] : (imports?.axes ?? [])).toReversed();
  const rank = ({ quantity }: Column): number => preferred.indexOf(quantity!);
  const numeric = columnsOf(table)
    .filter(([id]) => holdsNumbers(table, id))
    .sort(([, a], [, b]) => rank(b) - rank(a));
  const chosen = (id: string): string | undefined => (columnAt(table, id) ? id : undefined);
  const varied = numeric.find(([id, { setting }]) => setting && varies(table, id));
  const usual = across ? numeric.find(([, { quantity }]) => quantity === across) : undefined;
  const x = chosen(table.graph.x) ?? (usual ?? varied ?? numeric[0])?.[0];
  const others = numeric.filter(([id]) => id !== x);
  const measured = others.find(([, { setting }]) => !setting) ?? others[0];
  const y = chosen(table.graph.y) ?? measured?.[0];
  return x && y ? { x, y } : undefined;
}

/**
 * The column of `other` that stands for one of `table`: it has the same quantity or the same name.
 * `factor` turns it into this one's unit, if the two headings settle that.
 */
function counterpart(
  table: Table,
  id: string,
  other: Table,
): { id: string; factor: number | undefined } | undefined {
  const { quantity, heading } = table.columns[id];
  const nameOf = (words: string): string => splitHeading(words).name.toLowerCase();
  const found =
    (quantity && columnHolding(other, quantity)) ||
    columnsOf(other).find(([, column]) => nameOf(column.heading) === nameOf(heading))?.[0];
  if (!found) return undefined;
  const theirs = other.columns[found].heading;
  const factor = theirs === heading ? 1 : knownFactorTo(splitHeading(heading).unit, theirs);
  return { id: found, factor };
}

export function canOverlay(table: Table, { x, y }: Axes, other: Table): boolean {
  const sources = [x, y].flatMap((id) => sourcesOf(table, id));
  return (
    other !== table &&
    sources.every(
      (id) =>
        counterpart(table, id, other)?.factor ||
        (table.columns[id].setting && !varies(table, id) && id !== x && id !== y),
    )
  );
}

/** These rows of `other`, in the columns and units of `table`. A fixed setting that it lacks is taken to be the same. */
function rowsLike(table: Table, other: Table, rows: readonly Row[]): Row[] {
  const [model = {}] = Object.values(table.rows);
  const sources = columnsOf(table).flatMap(
    ([id, { formula, setting }]): [string, (row: Row) => Row[string] | undefined][] => {
      const theirs = formula ? undefined : counterpart(table, id, other);
      if (!theirs) return setting && !varies(table, id) ? [[id, () => model[id]]] : [];
      const read = readerOf(other, theirs.id);
      const { factor = NaN } = theirs;
      return [
        [id, (row) => (typeof read(row) === 'number' ? factor * numberIn(read(row)) : read(row))],
      ];
    },
  );
  return rows.map((row) => Object.fromEntries(sources.map(([id, read]) => [id, read(row) ?? ''])));
}

/** The rows, by their value in one column. It is empty if there are too many values. */
export function groupsOf(table: Table, id: string): Map<string, Row[]> {
  const read = readerOf(table, id);
  const { unit } = splitHeading(table.columns[id].heading);
  const groups = new Map<string, Row[]>();
  for (const row of rowsOf(table)) {
    const cell = read(row) ?? '–';
    const label = typeof cell === 'number' ? `${formatNumber(cell, 12)} ${unit}`.trim() : cell;
    if (!groups.has(label)) groups.set(label, []);
    groups.get(label)!.push(row);
    if (groups.size > MAX_SERIES) return new Map();
  }
  return groups;
}

/** The rows that can be plotted on the axes, and their coordinates. */
export function pointsOf(table: Table, axes: Axes, all: readonly Row[]): Omit<DataSeries, 'label'> {
  const [x, y] = [axes.x, axes.y].map((id) => {
    const read = readerOf(table, id);
    return (row: Row): number => numberIn(read(row));
  });
  const { logX, logY } = table.graph;
  const fits = (value: number, log: boolean): boolean =>
    value < MAX_VALUE && value > (log ? 1 / MAX_VALUE : -MAX_VALUE);
  const rows = all.filter((row) => fits(x(row), logX) && fits(y(row), logY));
  return { rows, xs: rows.map(x), ys: rows.map(y), skipped: all.length - rows.length };
}

export function seriesOf(
  table: Table,
  axes: Axes,
  tables: ReadonlyMap<string, Table>,
): DataSeries[] {
  const { by, overlay } = table.graph;
  const groups = columnAt(table, by) ? [...groupsOf(table, by)] : [];
  const others = overlay
    .flatMap((id) => tables.get(id) ?? [])
    .filter((other) => canOverlay(table, axes, other));
  const split = (source: Table, label: string, rows: Row[]): [string, Row[]][] =>
    by === ALL_AS_ONE
      ? [[label, rows]]
      : kindsOf(source, rows).map(([kind, part]) => [joined(label, kind), part]);
  const own = (
    groups.length > 0 ? groups : [['', rowsOf(table)] satisfies [string, Row[]]]
  ).flatMap(([label, rows]) => split(table, label, rows));
  const laid = others.flatMap((other) =>
    split(other, other.title, rowsOf(other)).map(([label, rows]): [string, Row[]] => [
      label,
      rowsLike(table, other, rows),
    ]),
  );
  const labelled = [...own, ...laid];
  return labelled.map(([label, rows]) => ({
    label: label || table.title,
    ...pointsOf(table, axes, rows),
  }));
}
