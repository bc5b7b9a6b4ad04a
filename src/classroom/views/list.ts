/** The notebook's first page: its tables, and the ways to bring more in or take all out. */
import { html, nothing, type TemplateResult } from 'lit';
import { language } from '../../core/text.ts';
import { button } from '../../ui/button.ts';
import type { BackupButtons } from '../backup/buttons.ts';
import { ICONS } from '../icons.ts';
import { rowIdsOf } from '../notebook/cells.ts';
import { blankTable, newId } from '../../core/table.ts';
import { text as studentText } from '../students/strings.ts';
import { showStudents } from '../students/students-sheet.ts';
import type { NotebookViewContext } from './context.ts';
import { importButtons } from './import/buttons.ts';
import { text, titleOf } from './strings.ts';

export function tableList(context: NotebookViewContext, backups: BackupButtons): TemplateResult {
  const { notebook, lab } = context;
  const words = text().list;
  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  const begin = (): void => {
    const { id = '', title } = lab.current?.manifest ?? {};
    const count =
      1 +
      [...notebook.tables.values()].filter((each) => each.experiment === id && !each.lesson).length;
    const table = newId();
    const name = `${title?.() ?? ''} ${count > 1 ? count : ''}`.trim();
    void notebook.add(new Map([[table, blankTable({ title: name, experiment: id })]]));
    context.go({ kind: 'table', table });
  };
  return html`
    <div class="sheet-row">${button(words.newTable, begin, 'plus')} ${importButtons(context)}</div>
    ${notebook.unreadable.size > 0 ? html`<p class="trouble">${words.unreadable(String(notebook.unreadable.size))}</p>` : nothing}
    ${notebook.tables.size === 0 ? html`<p class="hint">${words.empty}</p>` : nothing}
    <div class="entries">
      ${[...notebook.tables].map(
        ([id, table]) =>
          html`<button @click=${() => context.go({ kind: 'table', table: id })}>
            <span class="title">${titleOf(table)}</span>
            <span class="about"
              >${words.about(String(rowIdsOf(table).length), dates.format(new Date(table.created).getTime() || 0))}</span
            >
          </button>`,
      )}
    </div>
    <h3>${words.keeping}</h3>
    <p class="hint">${words.onDevice}</p>
    <div class="sheet-row">
      ${backups.save(words.backUp, [notebook.student])}${backups.restore()}
      ${button(studentText().students, () => showStudents(lab), ICONS.student)}
    </div>
    ${backups.faults()}
  `;
}
