/** A table's rows, on screen and on paper. */
import { html, nothing, type TemplateResult } from 'lit';
import { formatSigned } from '../../core/numbers.ts';
import { excerpt } from '../../core/settings.ts';
import { formatCompact } from '../../ui/graph-card.ts';
import { columnsOf, readerOf, varies } from '../notebook/cells.ts';
import type { Cell, Column, Table } from '../../core/table.ts';
import { splitHeading } from '../notebook/units.ts';
import './grid.css';
import { text } from './strings.ts';

/** Digits on show. A file gets them all. */
const DIGITS = { stored: 8, computed: 4 };

function formatCell(cell: Cell | undefined, { formula, setting }: Column): string {
  // A code, such as a mobile's, would wrap into a very tall cell. The row's editor shows it whole.
  if (setting && typeof cell === 'string' && /^[\w.-]+$/.test(cell)) return excerpt(cell);
  if (typeof cell !== 'number') return cell ?? '';
  const size = Math.abs(cell);
  // Large values, such as a logger's clock times, may differ only in their last digits.
  if (!formula && size >= 1e5 && size < 1e15) return formatSigned(cell, 15);
  return size === 0 || (size >= 1e-3 && size < 1e7)
    ? formatSigned(cell, formula ? DIGITS.computed : DIGITS.stored)
    : formatCompact(cell, 4);
}

/** A table that may scroll sideways. Unless it holds buttons, the keyboard needs it to be focusable. */
export function scrollingTable(
  classes: string,
  headings: unknown,
  rows: unknown,
  focusable = true,
): TemplateResult {
  return html`<div class=${classes} tabindex=${focusable ? 0 : nothing}>
    <table>
      <thead>
        <tr>
          ${headings}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  </div>`;
}

export interface GridOptions {
  /** The ids of the rows to show, and the number of the first. */
  readonly rows: readonly string[];
  readonly first?: number;
  readonly onRow?: (id: string) => void;
  readonly onColumn?: (id: string) => void;
}

/** Settings that are the same in every row stand once, under it, so that a phone shows the rest. */
export function grid(
  table: Table,
  { rows, first = 1, onRow, onColumn }: GridOptions,
): TemplateResult {
  const all = columnsOf(table).map(([id, column]) => ({ id, column, read: readerOf(table, id) }));
  const [sample] = Object.values(table.rows);
  const fixed = all.filter(
    ({ id, column, read }) =>
      column.setting && sample && read(sample) !== undefined && !varies(table, id),
  );
  const shown = all.filter((each) => !fixed.includes(each));
  const heading = ({ id, column }: (typeof all)[number]): TemplateResult => {
    const { name, unit } = splitHeading(column.heading);
    const words = html`${name || '–'}${unit ? html`<span class="unit">${unit}</span>` : nothing}`;
    return html`<th scope="col">
      ${onColumn ? html`<button @click=${() => onColumn(id)}>${words}</button>` : words}
    </th>`;
  };
  const line = (id: string, i: number): TemplateResult =>
    html`<tr @click=${onRow ? () => onRow(id) : nothing}>
      <th scope="row">
        ${onRow ? html`<button aria-label=${text().editRow(String(first + i))}>${first + i}</button>` : first + i}
      </th>
      ${shown.map(({ column, read }) => {
        const cell = read(table.rows[id]);
        const words = formatCell(cell, column);
        return html`<td
          class=${typeof cell === 'string' ? 'words' : nothing}
          .textContent=${words}
        ></td>`;
      })}
    </tr>`;
  const setting = ({ column, read }: (typeof all)[number]): TemplateResult => {
    const { name, unit } = splitHeading(column.heading);
    return html`<span>${name} <b>${formatCell(read(sample), column)} ${unit}</b></span>`;
  };
  const headings = [
    html`<th scope="col" aria-label=${text().rowNumber}>#</th>`,
    shown.map(heading),
  ];
  return html`${scrollingTable('grid', headings, rows.map(line), !onRow)}
  ${fixed.length > 0 ? html`<p class="fixed"><span>${text().inEveryRow}</span>${fixed.map(setting)}</p>` : nothing}`;
}
