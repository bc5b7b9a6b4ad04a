/** The beginning of a table that is about to be added, or the reason why it cannot be. */
import { html, nothing, type TemplateResult } from 'lit';
import { excerpt } from '../../../core/settings.ts';
import type { Reading } from '../../csv/read.ts';
import { rowIdsOf } from '../../notebook/cells.ts';
import { tableFrom } from '../../notebook/import.ts';
import { grid } from '../grid.ts';
import { text } from './strings.ts';

const SHOWN = { rows: 6, columns: 12, lines: 4, characters: 80 };

export const shortened = (line: string): string => excerpt(line, SHOWN.characters);

function quoted(caption: string, lines: readonly string[]): unknown {
  if (lines.length === 0) return nothing;
  const shown = [...lines.slice(0, SHOWN.lines), ...(lines.length > SHOWN.lines ? ['…'] : [])];
  return html`<p class="hint">${caption}</p>
    <pre class="filled">${shown.map(shortened).join('\n')}</pre>`;
}

export function sample({ table, problem, lines }: Reading): TemplateResult {
  const words = text();
  if (!table) {
    const texts = lines.map((line) => line.text);
    return html`<p class="warning" role="alert">${problem}</p>
      ${quoted(words.firstLines, texts)}`;
  }
  const { columns, rows, notes } = table;
  const beginning = tableFrom('', {
    notes,
    columns: columns.slice(0, SHOWN.columns).map(shortened),
    rows: rows
      .slice(0, SHOWN.rows)
      .map((row) => row.map((cell) => (typeof cell === 'string' ? shortened(cell) : cell))),
  });
  const isPart = rows.length > SHOWN.rows || columns.length > SHOWN.columns;
  return html`${grid(beginning, { rows: rowIdsOf(beginning) })}
    <p class="hint" role="status">
      ${words.size(rows.length, columns.length)} ${isPart ? words.partShown : nothing}
    </p>
    ${quoted(words.notes, notes ? notes.split('\n') : [])}`;
}
