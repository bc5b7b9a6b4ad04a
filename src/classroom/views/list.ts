/** The notebook's first page: its tables, and the ways to bring more in or take all out. */
import { html, nothing, type TemplateResult } from 'lit';
import { language } from '../../core/text.ts';
import { button } from '../../ui/button.ts';
import { fileButton } from '../../ui/file-button.ts';
import type { BackupButtons } from '../backup/buttons.ts';
import { rowIdsOf } from '../notebook/cells.ts';
import { blankTable, newId } from '../../core/table.ts';
import { text as studentText } from '../students/strings.ts';
import { showStudents } from '../students/students-dialog.ts';
import type { NotebookViewContext } from './context.ts';
import { pastePage } from './import/paste.ts';
import { previewFiles } from './import/preview.ts';
import { text as importText } from './import/strings.ts';
import { text, titleOf } from './strings.ts';

const IMPORT_TYPES = '.csv,.tsv,.txt,.dat,.log,.xlsx,.zip,text/*';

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
    <div class="dialog-row">
      ${button(words.newTable, begin, 'plus')}
      ${fileButton('file', importText().import, IMPORT_TYPES, (files) => context.attempt(previewFiles(context, files)), { multiple: true })}
      ${button(importText().paste, () => context.go({ kind: 'import', page: pastePage }), 'copy')}
    </div>
    ${notebook.unreadable.size > 0 ? html`<p class="warning">${words.unreadable(String(notebook.unreadable.size))}</p>` : nothing}
    ${notebook.tables.size === 0 ? html`<p class="hint">${words.empty}</p>` : nothing}
    <div class="entries stack">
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
    <div class="dialog-row">
      ${backups.save(words.backUp, [notebook.student])}${backups.restore()}
      ${button(studentText().students, () => showStudents(lab), 'student')}
    </div>
    ${backups.faults()}
  `;
}
