/** Puts the benchmark's results into tables. */
import type { ResultTable } from '../../core/benchmark.ts';
import { formatNumber } from '../../core/numbers.ts';
import { BACKEND_NAMES, type Backend, type ComputeDevice } from '../../core/solver.ts';
import { TOLERANCE } from '../../gpu/parity.ts';
import { text } from './strings.ts';

/** Each column's cell for a row, by the column's heading. An undefined cell shows as a dash. */
export type Columns<Row> = Record<string, (row: Row) => number | string | undefined>;

export function tableOf<Row>(
  { title, note }: Pick<ResultTable, 'title' | 'note'>,
  rows: readonly Row[],
  columns: Columns<Row>,
): ResultTable {
  const cellsOf = (row: Row): string[] =>
    Object.values(columns)
      .map((column) => column(row) ?? '–')
      .map((cell) => (typeof cell === 'number' ? formatNumber(cell) : cell));
  return { title, note, columns: Object.keys(columns), rows: rows.map(cellsOf) };
}

/** Uses an exponent for a value that is too small to write out. */
export function formatSmall(value: number): string {
  return value > 0 && value < 1e-3 ? value.toExponential(0) : formatNumber(value);
}

export function formatError(error: number): string {
  return error < TOLERANCE ? formatSmall(error) : text().wrong(formatSmall(error));
}

export function formatMet(met: boolean): string {
  return met ? text().yes : text().no;
}

/** Whether it is a GPU back end on a software adapter, whose times say nothing about a real GPU. */
export function isEmulated({
  backend,
  software,
}: Pick<ComputeDevice, 'backend' | 'software'>): boolean {
  return software && backend !== 'cpu';
}

export function lostNotes(lost: readonly Backend[]): string[] {
  return lost.map((backend) => text().leftOut(BACKEND_NAMES[backend]));
}
