import { html } from 'lit';
import { decimalMark, parseNumber, withoutUnit } from '../../core/numbers.ts';
import { button, primaryButton } from '../../ui/button.ts';
import { field } from '../fields.ts';
import { columnAt, columnsOf, holdsNumbers, rowIdsOf } from '../notebook/cells.ts';
import { NOTE, withColumn, without } from '../notebook/edits.ts';
import type { Cell, Column } from '../../core/table.ts';
import { splitHeading } from '../notebook/units.ts';
import type { OpenTable } from './context.ts';
import { text } from './strings.ts';

function asTyped(cell: Cell | undefined): string {
  return typeof cell === 'number' ? String(cell).replace('.', decimalMark) : (cell ?? '');
}

export function rowEditor(
  { context, id, table, edit }: OpenTable,
  row: string,
): { title: string; body: unknown } {
  const cells = table.rows[row];
  const setCell = (column: string, cell: Cell | undefined): void =>
    void context.notebook.setCell(id, row, column, cell);
  const box = ([column, { heading }]: [string, Column]): unknown => {
    const cellFrom = (typed: string): Cell | undefined => {
      const number = parseNumber(withoutUnit(typed, splitHeading(heading).unit));
      return Number.isFinite(number) ? number : typed.trim() || undefined;
    };
    const isOddText = (): boolean =>
      typeof cells[column] === 'string' && holdsNumbers(table, column);
    return field(heading, asTyped(cells[column]), (typed) => setCell(column, cellFrom(typed)), {
      tidy: (typed) => asTyped(cellFrom(typed)),
      finish: () => context.setStatus(isOddText() ? text().keptAsText(heading) : ''),
    });
  };
  const annotate = (note: string): void => {
    if (!columnAt(table, NOTE))
      edit((old) => withColumn(old, NOTE, { heading: text().note }), `${row} ${NOTE}`);
    setCell(NOTE, note || undefined);
  };
  const leave = (): void => context.go({ kind: 'table', table: id });
  const remove = (): void => {
    edit((old) => ({ ...old, rows: without(old.rows, row) }));
    leave();
    context.setStatus(text().deleted);
  };
  const typed = columnsOf(table).filter(([column, { formula }]) => !formula && column !== NOTE);
  const [settings, measured] = [true, false].map((wanted) =>
    typed.filter(([, { setting = false }]) => setting === wanted),
  );
  return {
    title: text().row(String(1 + rowIdsOf(table).indexOf(row))),
    body: html`<div class="fields">${measured.map(box)}</div>
      ${field(text().note, asTyped(cells[NOTE]), annotate, { lines: 2 })}
      <div class="fields">${settings.map(box)}</div>
      <div class="dialog-row">
        ${button(text().deleteRow, remove, 'remove')} ${primaryButton(text().done, leave)}
      </div>`,
  };
}
