import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { LabApi } from '../../core/lab-api.ts';
import { offerFile } from '../../platform/files.ts';
import { currentStudent, onStudentChange } from '../../platform/student.ts';
import { button, captionedButton } from '../../ui/button.ts';
import { Dialog, type DialogLayout } from '../../ui/dialog/dialog.ts';
import '../../ui/tabs.ts';
import { onUndoKey } from '../../ui/undo-keys.ts';
import { text as undoText } from '../../kits/undo/strings.ts';
import { BackupButtons } from '../backup/buttons.ts';
import { columnAt } from '../notebook/cells.ts';
import type { Direction } from '../notebook/history.ts';
import type { Notebook } from '../notebook/notebook.ts';
import { openNotebook, describeFailure } from '../notebook/open.ts';
import { isConfirmed } from '../students/confirmation.ts';
import { whoIsWorking } from '../students/who-is-working.ts';
import { roster } from '../students/roster.ts';
import { nameTag } from '../students/students-dialog.ts';
import { columnEditor, NewColumn } from './column-editor.ts';
import type { NotebookViewContext, OpenTable, NotebookPage } from './context.ts';
import { graphTab } from './graph-tab.ts';
import { tableList } from './list.ts';
import './notebook.css';
import { reportTab } from './report-tab.ts';
import { rowEditor } from './row-editor.ts';
import { RowsTab } from './rows-tab.ts';
import { text, titleOf } from './strings.ts';

@customElement('minamo-notebook')
class NotebookDialog extends Dialog implements NotebookViewContext {
  lab!: LabApi;
  notebook!: Notebook;

  private page: NotebookPage = { kind: 'list' };
  private tab = 'rows';
  private rows = new RowsTab();
  private newColumn = new NewColumn();
  private readonly backups = new BackupButtons(this);

  override connectedCallback(): void {
    super.connectedCallback();
    const signal = this.whileConnected;
    this.watch();
    roster.addEventListener('change', () => this.requestUpdate(), { signal });
    onStudentChange(() => {
      this.setStatus('');
      this.attempt(this.changeStudent());
    }, signal);
    onUndoKey(() => this.querySelector('dialog'), this.step, signal);
  }

  go(page: NotebookPage): void {
    this.setPage(page);
    this.open();
  }

  offer(file: File): void {
    this.attempt(offerFile(file).then((offered) => offered || this.setStatus(text().tapAgain)));
  }

  protected layout(): DialogLayout {
    const { notebook, lab } = this;
    if (!isConfirmed(notebook))
      return { name: 'notebook', title: text().notebook, body: whoIsWorking(lab, true) };
    const { title, back, body } = this.content();
    const warning = describeFailure(notebook);
    const stepButton = (direction: Direction): unknown => {
      const step = (): void => this.step(direction);
      const disabled = !notebook.nextChanged(direction);
      return captionedButton(direction, undoText()[direction], step, { disabled });
    };
    return {
      name: 'notebook',
      title: back
        ? html`${title}<span class="owner">${roster.label(notebook.student)}</span>`
        : title,
      back: back && (() => this.go(back)),
      after: [back ? nothing : nameTag(lab), stepButton('undo'), stepButton('redo')],
      body: html`${
        warning
          ? html`<div class="warning" role="alert">
              <p>${warning}</p>
              ${button(text().retry, () => notebook.sync())}
            </div>`
          : nothing
      }${keyed(this.page, body)}`,
    };
  }

  private readonly step = (direction: Direction): void => {
    const { notebook } = this;
    const id = notebook.nextChanged(direction);
    if (!id || !isConfirmed(notebook)) return;
    const before = notebook.tables.get(id);
    void notebook.undoOrRedo(direction);
    const title = titleOf(notebook.tables.get(id) ?? before ?? { title: '' });
    this.setStatus(direction === 'undo' ? text().undone(title) : text().redone(title));
  };

  private setPage(page: NotebookPage): void {
    if (page.kind === 'list') [this.tab, this.rows] = ['rows', new RowsTab()];
    this.newColumn = new NewColumn();
    this.page = page;
  }

  private watch(): void {
    const signal = this.whileConnected;
    this.notebook.addEventListener('change', () => this.requestUpdate(), { signal });
  }

  private async changeStudent(): Promise<void> {
    const notebook = await openNotebook(this.lab);
    if (notebook.student !== currentStudent()) return;
    this.notebook = notebook;
    this.setPage({ kind: 'list' });
    this.watch();
    this.requestUpdate();
  }

  /** What a page shows may have been removed, by an undo or in another tab. */
  private content(): { title: string; back?: NotebookPage; body: unknown } {
    const { page } = this;
    const list: NotebookPage = { kind: 'list' };
    if (page.kind === 'import') return page.page.content(this);
    const open = 'table' in page ? this.opened(page.table) : undefined;
    if (!open) return { title: text().notebook, body: tableList(this, this.backups) };
    const back: NotebookPage = { kind: 'table', table: open.id };
    if (page.kind === 'newColumn')
      return { title: text().newColumn, back, body: this.newColumn.render(open) };
    if (page.kind === 'row' && page.id in open.table.rows)
      return { ...rowEditor(open, page.id), back };
    if (page.kind === 'column' && columnAt(open.table, page.id)) {
      return { title: text().column, back, body: columnEditor(open, page.id) };
    }
    return { title: titleOf(open.table), back: list, body: this.tabs(open) };
  }

  private opened(id: string): OpenTable | undefined {
    const table = this.notebook.tables.get(id);
    const edit: OpenTable['edit'] = (change, mergeKey) =>
      void this.notebook.edit(id, change, { mergeKey });
    return table && { context: this, id, table, edit };
  }

  private tabs(open: OpenTable): unknown {
    const contents = {
      rows: () => this.rows.render(open),
      graph: () => graphTab(open),
      report: () => reportTab(open),
    };
    const tabs = Object.entries(contents).map(([id, content]) => ({
      id,
      label: text().tabs[id as keyof typeof contents],
      content: id === this.tab ? content() : nothing,
    }));
    const turn = (id: string): void => {
      this.tab = id;
      this.setStatus('');
    };
    return html`<minamo-tabs .tabs=${tabs} .openTab=${this.tab} .onOpen=${turn}></minamo-tabs>`;
  }
}

/** Opens the notebook at one table, or at the list of tables. */
export function showNotebook(lab: LabApi, notebook: Notebook, table?: string): void {
  const dialog =
    document.querySelector<NotebookDialog>('minamo-notebook') ??
    Object.assign(new NotebookDialog(), { lab, notebook });
  dialog.go(table ? { kind: 'table', table } : { kind: 'list' });
}
