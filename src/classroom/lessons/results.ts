/** The table that a measuring page fills, and its graph. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Table } from '../../core/table.ts';
import { analyse, chart } from '../analysis/chart.ts';
import { rowIdsOf } from '../notebook/cells.ts';
import { withGraph } from '../notebook/edits.ts';
import { grid } from '../views/grid.ts';
import type { LessonSession } from './session.ts';
import { text } from './strings.ts';
import type { LessonWork } from './work.ts';

/** The filled tables that no page plots. A graph's question may ask for a comparison with them. */
export function unplottedTables({ config, pages }: LessonSession, work: LessonWork): unknown {
  return Object.keys(config.lesson.tables()).map((name) => {
    const table = work.table(name);
    const rows = rowIdsOf(table);
    return rows.length > 0 && pages.every(({ graph }) => graph !== name)
      ? html`<p class="hint">${table.title}</p>
          ${grid(table, { rows })}`
      : nothing;
  });
}

export function liveResults(table: Table): TemplateResult {
  const rows = rowIdsOf(table);
  if (rows.length === 0) {
    return html`<div class="lesson-results empty">
      <div class="stack">${grid(table, { rows })}</div>
      <p class="hint">${text().noRows}</p>
    </div>`;
  }
  // A fit or the theory would give away what a later page asks.
  const points = analyse(withGraph(table, { fit: 'none', theory: false }));
  return html`<div class="lesson-results">
    <div class="stack">${grid(table, { rows })}</div>
    ${points ? chart(points, true) : nothing}
  </div>`;
}
