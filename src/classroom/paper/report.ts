import { html, nothing, type TemplateResult } from 'lit';
import { language } from '../../core/text.ts';
import { analyse, chart, type Analysis } from '../analysis/chart.ts';
import { rowIdsOf } from '../notebook/cells.ts';
import type { Table } from '../../core/table.ts';
import type { Notebook } from '../notebook/notebook.ts';
import { snapshotsIn } from '../notebook/snapshot.ts';
import { isConfirmed } from '../students/confirmation.ts';
import { roster } from '../students/roster.ts';
import { grid } from '../views/grid.ts';
import { text as viewText, titleOf } from '../views/strings.ts';
import { showPaper } from '../../ui/dialog/paper.ts';
import './paper.css';
import { text } from './strings.ts';

/** A report prints at most this many rows. Its graph and the CSV file have them all. */
const MAX_ROWS = 200;

/** What a lesson adds to a report. */
interface Additions {
  /** Whether its graphs leave out the fit's numbers and residuals. */
  readonly plain: boolean;
  underGraph(analysis: Analysis): unknown;
  last(tables: readonly Table[]): unknown;
}

/** A table's rows, graph and snapshots. `tables` holds those that may be laid over it. */
function tableSection(
  table: Table,
  tables: ReadonlyMap<string, Table>,
  additions?: Additions,
): TemplateResult {
  const ids = rowIdsOf(table);
  const analysis = analyse(table, tables);

  return html`
    ${ids.length > 0 ? grid(table, { rows: ids.slice(0, MAX_ROWS) }) : nothing}
    ${ids.length > MAX_ROWS ? html`<p class="hint">${text().firstRows(String(MAX_ROWS), String(ids.length))}</p>` : nothing}
    ${analysis && ids.length > 0 ? [chart(analysis, additions?.plain), additions?.underGraph(analysis)] : nothing}
    <div class="snapshots">
      ${snapshotsIn(table).map(
        ([, { picture, caption }]) =>
          html`<figure>
            <img src=${picture} alt=${viewText().report.snapshot} />
            <figcaption class="typed" .textContent=${caption}></figcaption>
          </figure>`,
      )}
    </div>
  `;
}

/** Shows the report of one table, together with the other tables of its lesson. */
export function showReport(notebook: Notebook, id: string, additions?: Additions): void {
  const { tables, student } = notebook;
  const table = tables.get(id)!;
  const together = [...tables].filter(
    ([, each]) => each === table || (each.lesson && each.lesson === table.lesson),
  );
  const parts = together.sort(([a], [b]) => (a < b ? -1 : 1)).map(([, each]) => each);
  const author = parts.map((each) => each.author).find(Boolean) ?? roster.find(student)?.name;
  const part = (each: Table, i: number): TemplateResult =>
    html`${i > 0 ? html`<h4>${titleOf(each)}</h4>` : nothing}
    ${each.notes ? html`<p class="typed" .textContent=${each.notes}></p>` : nothing}
    ${tableSection(each, tables, additions)}`;
  const paper = showPaper(
    text().report,
    html`<h3>${titleOf(parts[0])}</h3>
      <p class="byline">
        <span>${text().name} ${author || html`<span class="blank"></span>`}</span>
        <span>Minamo · ${new Date().toLocaleDateString(language, { dateStyle: 'long' })}</span>
      </p>
      ${parts.map(part)} ${additions?.last(parts)}`,
  );
  const closeForOthers = (): unknown => isConfirmed(notebook) || paper.close();
  roster.addEventListener('change', closeForOthers, { signal: paper.whileConnected });
}
