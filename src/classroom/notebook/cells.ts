/** Reading a table: its columns and rows in order, with the formulas worked out. */
import { toDigits } from '../../physics/numerics/scalar.ts';
import type { Cell, Column, Row, Table } from './format.ts';
import { FORMULAS } from './formulas.ts';
import { factorTo } from './units.ts';

/** As `window.minamo` gives it. */
export interface PlainTable {
  title: string;
  columns: string[];
  rows: (number | string | null)[][];
}

export type Columns = Pick<Table, 'columns'>;
/** Gives a row's cell in one column. */
export type Reader = (row: Row) => Cell | undefined;

export function columnsOf({ columns }: Columns): [string, Column][] {
  return Object.entries(columns).sort(
    ([a, first], [b, second]) => first.order - second.order || (a < b ? -1 : 1),
  );
}

export function rowIdsOf({ rows }: Table): string[] {
  return Object.keys(rows).sort();
}

export function rowsOf(table: Table): Row[] {
  return rowIdsOf(table).map((id) => table.rows[id]);
}

export function columnAt({ columns }: Columns, id: string | number): Column | undefined {
  return Object.hasOwn(columns, id) ? columns[id] : undefined;
}

/** The id of the first column that holds `quantity`. */
export function columnHolding(table: Columns, quantity: string): string | undefined {
  return columnsOf(table).find(([, column]) => column.quantity === quantity)?.[0];
}

/** A formula may use only the columns before it, so that none can go round in a circle. */
function operandsOf(table: Columns, { formula, order }: Column): (string | number)[] {
  return (formula?.of ?? []).map((operand) =>
    typeof operand === 'number' || (columnAt(table, operand)?.order ?? order) < order
      ? operand
      : NaN,
  );
}

export function readerOf(table: Columns, id: string): Reader {
  const column = columnAt(table, id);
  if (!column?.formula) return (row) => column && row[id];
  const rule = FORMULAS[column.formula.kind];
  const readers = operandsOf(table, column).map((operand, i): ((row: Row) => number) => {
    if (typeof operand === 'number') return () => operand;
    const read = readerOf(table, operand);
    const factor = factorTo(rule.operands[i]?.unit ?? '', table.columns[operand].heading);
    return (row) => factor * numberIn(read(row));
  });
  return (row) => {
    const value = rule.compute(...readers.map((read) => read(row)));
    // Twelve digits leave out the noise of binary fractions.
    return Number.isFinite(value) ? toDigits(value, 12) : undefined;
  };
}

/** NaN for text, and for an empty cell. */
export function numberIn(cell: Cell | undefined): number {
  return typeof cell === 'number' ? cell : NaN;
}

/** The ids of the columns without formulas that a column comes from. */
export function sourcesOf(table: Columns, id: string): string[] {
  const column = columnAt(table, id);
  if (!column?.formula) return column ? [id] : [];
  return operandsOf(table, column).flatMap((operand) =>
    typeof operand === 'string' ? sourcesOf(table, operand) : [],
  );
}

export function varies(table: Table, id: string): boolean {
  const [first, ...rest] = Object.values(table.rows).map(readerOf(table, id));
  return rest.some((cell) => cell !== first);
}

export function holdsNumbers(table: Table, id: string): boolean {
  const read = readerOf(table, id);
  return Object.values(table.rows).some((row) => typeof read(row) === 'number');
}

export function plainTable(table: Table): PlainTable {
  const columns = columnsOf(table);
  const readers = columns.map(([id]) => readerOf(table, id));
  return {
    title: table.title,
    columns: columns.map(([, { heading }]) => heading),
    rows: rowsOf(table).map((row) => readers.map((read) => read(row) ?? null)),
  };
}
