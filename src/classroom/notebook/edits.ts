/** Changes to a table. Each returns a new one. */
import { columnAt } from './cells.ts';
import type { Column, Graph, Row, Table } from '../../core/table.ts';

/** The id of the column that holds the rows' notes. */
export const NOTE = 'note';

export function without<Item>(items: Record<string, Item>, id: string): Record<string, Item> {
  const { [id]: _gone, ...rest } = items;
  return rest;
}

/** Adds it after the others, unless the table has that id already. */
export function withColumn(table: Table, id: string, column: Omit<Column, 'order'>): Table {
  if (columnAt(table, id)) return table;
  const order = 1 + Math.max(-1, ...Object.values(table.columns).map((each) => each.order));
  return { ...table, columns: { ...table.columns, [id]: { ...column, order } } };
}

export function withColumnChanged(table: Table, id: string, changes: Partial<Column>): Table {
  return { ...table, columns: { ...table.columns, [id]: { ...table.columns[id], ...changes } } };
}

export function withoutColumn(table: Table, id: string): Table {
  const rows = Object.entries(table.rows).map(([key, row]) => [key, without(row, id)]);
  return { ...table, columns: without(table.columns, id), rows: Object.fromEntries(rows) };
}

export function withRow(table: Table, id: string, row: Row): Table {
  return { ...table, rows: { ...table.rows, [id]: row } };
}

export function withGraph(table: Table, changes: Partial<Graph>): Table {
  return { ...table, graph: { ...table.graph, ...changes } };
}
