import { html, nothing, type TemplateResult } from 'lit';
import { button, captionedButton } from '../../ui/button.ts';
import { rowIdsOf } from '../notebook/cells.ts';
import { withRow } from '../notebook/edits.ts';
import { newId } from '../../core/table.ts';
import type { OpenTable } from './context.ts';
import { grid } from './grid.ts';
import { text } from './strings.ts';

const ROWS_A_PAGE = 50;

export class RowsTab {
  private page = 0;

  render({ context, id, table, edit }: OpenTable): TemplateResult {
    const ids = rowIdsOf(table);
    const pages = Math.max(1, Math.ceil(ids.length / ROWS_A_PAGE));
    const start = ROWS_A_PAGE * Math.min(this.page, pages - 1);
    const rows = ids.slice(start, start + ROWS_A_PAGE);
    const turn = (by: number) => (): void => {
      this.page = (start / ROWS_A_PAGE + by + pages) % pages;
      context.requestUpdate();
    };
    const open = (kind: 'row' | 'column') => (part: string) =>
      context.go({ kind, table: id, id: part });
    const addRow = (): void => {
      const row = newId();
      // It begins with the last row's settings, since most stay as they are.
      const last = Object.entries(table.rows[ids.at(-1)!] ?? {}).filter(
        ([column]) => table.columns[column]?.setting,
      );
      edit((old) => withRow(old, row, Object.fromEntries(last)));
      this.page = Infinity;
      open('row')(row);
    };
    const hasColumns = Object.keys(table.columns).length > 0;
    return html`<div class="stack">
      ${hasColumns ? grid(table, { rows, first: start + 1, onRow: open('row'), onColumn: open('column') }) : nothing}
      ${ids.length === 0 ? html`<p class="hint">${text().noRows}</p>` : nothing}
      ${
        pages > 1
          ? html`<div class="pager">
              ${captionedButton('previous', text().earlierRows, turn(-1))}
              ${text().rowsShown(String(start + 1), String(start + rows.length), String(ids.length))}
              ${captionedButton('next', text().laterRows, turn(1))}
            </div>`
          : nothing
      }
      <div class="dialog-row">
        ${button(text().addRow, addRow, 'plus', !hasColumns)}
        ${button(text().addColumn, () => context.go({ kind: 'newColumn', table: id }), 'plus')}
      </div>
    </div>`;
  }
}
