/** Reading a table: its columns and rows in order, with the formulas worked out. */
import { toDigits } from '../../physics/numerics/scalar.ts';
import type { Cell, Column, Row, Table } from '../../core/table.ts';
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

const sortedIds = new WeakMap<Table['rows'], readonly string[]>();

export function rowIdsOf({ rows }: Table): readonly string[] {
  if (!sortedIds.has(rows)) sortedIds.set(rows, Object.keys(rows).sort());
  return sortedIds.get(rows)!;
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

/** Formulas share their operands' readers, so that each cell of a row is computed once. */
const sharedReaders = new WeakMap<Table['columns'], Map<string, Reader>>();

export function readerOf(table: Columns, id: string): Reader {
  const column = columnAt(table, id);
  if (!column?.formula) return (row) => column && row[id];
  const readers = sharedReaders.get(table.columns) ?? new Map<string, Reader>();
  sharedReaders.set(table.columns, readers);
  if (!readers.has(id)) readers.set(id, formulaReader({ columns: table.columns }, column));
  return readers.get(id)!;
}

function formulaReader(table: Columns, column: Column): Reader {
  const rule = FORMULAS[column.formula!.kind];
  const readers = operandsOf(table, column).map((operand, i): ((row: Row) => number) => {
    if (typeof operand === 'number') return () => operand;
    const read = readerOf(table, operand);
    const factor = factorTo(rule.operands[i]?.unit ?? '', table.columns[operand].heading);
    return (row) => factor * numberIn(read(row));
  });
  let last: { row: Row; cell: Cell | undefined } | undefined;
  return (row) => {
    if (last?.row === row) return last.cell;
    const value = rule.compute(...readers.map((read) => read(row)));
    // Twelve digits leave out the noise of binary fractions.
    last = { row, cell: Number.isFinite(value) ? toDigits(value, 12) : undefined };
    return last.cell;
  };
}

/** NaN for text, and for an empty cell. */
export function numberIn(cell: Cell | undefined): number {
  return typeof cell === 'number' ? cell : NaN;
}

/** The ids of the columns without formulas that a column comes from. */
export function sourcesOf(table: Columns, id: string): string[] {
  const reached = new Set(columnAt(table, id) ? [id] : []);
  // The loop also visits what it adds.
  for (const each of reached) {
    for (const operand of operandsOf(table, table.columns[each]))
      if (typeof operand === 'string') reached.add(operand);
  }
  return [...reached].filter((each) => !table.columns[each].formula);
}

export function varies(table: Table, id: string): boolean {
  const [first, ...rest] = Object.values(table.rows).map(readerOf(table, id));
  return rest.some((cell) => cell !== first);
}

export function holdsNumbers(table: Table, id: string): boolean {
  const read = readerOf(table, id);
  return rowIdsOf(table).some((row) => typeof read(table.rows[row]) === 'number');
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

/** A lesson begins its tables before there is anything to put in them. */
export function holdsWork(table: Table): boolean {
  const counts = [rowIdsOf(table), Object.keys(table.answers), Object.keys(table.snapshots)];
  return table.notes !== '' || counts.some(({ length }) => length > 0);
}
