import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { LabApi } from '../../core/lab-api.ts';
import { offerFile } from '../../platform/files.ts';
import { currentStudent, onStudentChange } from '../../platform/student.ts';
import { button } from '../../ui/button.ts';
import { icon, iconButton } from '../../ui/icons.ts';
import { Sheet, type SheetLayout } from '../../ui/sheet/sheet.ts';
import '../../ui/tabs.ts';
import { undoKey } from '../../ui/undo-keys.ts';
import { UNDO_ICONS } from '../../kits/undo/icons.ts';
import { text as undoText } from '../../kits/undo/strings.ts';
import { BackupButtons } from '../backup/buttons.ts';
import { columnAt } from '../notebook/cells.ts';
import type { Direction } from '../notebook/history.ts';
import type { Notebook } from '../notebook/notebook.ts';
import { openNotebook, troubleInWords } from '../notebook/open.ts';
import { isConfirmed } from '../students/confirmation.ts';
import { whoIsWorking } from '../students/who-is-working.ts';
import { roster } from '../students/roster.ts';
import { nameTag } from '../students/students-sheet.ts';
import { columnEditor, NewColumn } from './column-editor.ts';
import type { NotebookViewContext, OpenTable, View } from './context.ts';
import { graphTab } from './graph-tab.ts';
import { tableList } from './list.ts';
import './notebook.css';
import { reportTab } from './report-tab.ts';
import { rowEditor } from './row-editor.ts';
import { RowsTab } from './rows-tab.ts';
import { text, titleOf } from './strings.ts';

@customElement('minamo-notebook')
class NotebookSheet extends Sheet implements NotebookViewContext {
  lab!: LabApi;
  notebook!: Notebook;

  private view: View = { kind: 'list' };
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
    addEventListener('keydown', this.stepByKey, { signal });
  }

  go(view: View): void {
    if (view.kind === 'list') [this.tab, this.rows] = ['rows', new RowsTab()];
    this.newColumn = new NewColumn();
    this.view = view;
    this.open();
  }

  attempt(work: Promise<unknown>): void {
    work.catch((error: Error) => this.setStatus(error.message));
  }

  offer(file: File): void {
    this.attempt(offerFile(file).then((offered) => offered || this.setStatus(text().tapAgain)));
  }

  protected layout(): SheetLayout {
    const { notebook, lab } = this;
    if (!isConfirmed(notebook))
      return { name: 'notebook', title: text().notebook, body: whoIsWorking(lab, true) };
    const { title, back, body } = this.content();
    const warning = troubleInWords(notebook);
    const stepButton = (direction: Direction): unknown =>
      html`<button
        class="icon-button"
        aria-label=${undoText()[direction]}
        title=${undoText()[direction]}
        ?disabled=${!notebook.nextChanged(direction)}
        @click=${() => this.step(direction)}
      >
        ${icon(UNDO_ICONS[direction])}
      </button>`;
    return {
      name: 'notebook',
      title: back
        ? html`${title}<span class="whose">${roster.label(notebook.student)}</span>`
        : title,
      before: back && iconButton('previous', text().back, () => this.go(back)),
      after: [back ? nothing : nameTag(lab), stepButton('undo'), stepButton('redo')],
      body: html`${
        warning
          ? html`<div class="trouble" role="alert">
              <p>${warning}</p>
              ${button(text().retry, () => notebook.sync())}
            </div>`
          : nothing
      }${keyed(this.view, body)}`,
    };
  }

  private step(direction: Direction): void {
    const { notebook } = this;
    const id = notebook.nextChanged(direction);
    if (!id || !isConfirmed(notebook)) return;
    const before = notebook.tables.get(id);
    void notebook.step(direction);
    const title = titleOf(notebook.tables.get(id) ?? before ?? { title: '' });
    this.setStatus(direction === 'undo' ? text().undone(title) : text().redone(title));
  }

  /** A text box has its own undo. The listener is on the page, since a disabled button drops the focus. */
  private readonly stepByKey = (event: KeyboardEvent): void => {
    const direction = undoKey(event);
    const topmost = [...document.querySelectorAll('dialog[open]')].at(-1);
    if (!direction || !this.contains(topmost!) || (event.target as Element).matches(':read-write'))
      return;
    event.preventDefault();
    this.step(direction);
  };

  private watch(): void {
    const signal = this.whileConnected;
    this.notebook.addEventListener('change', () => this.requestUpdate(), { signal });
  }

  private async changeStudent(): Promise<void> {
    const notebook = await openNotebook(this.lab);
    if (notebook.student !== currentStudent()) return;
    [this.notebook, this.view, this.tab, this.rows] = [
      notebook,
      { kind: 'list' },
      'rows',
      new RowsTab(),
    ];
    this.watch();
    this.requestUpdate();
  }

  /** What a view shows may have been removed, by an undo or in another tab. */
  private content(): { title: string; back?: View; body: unknown } {
    const { view } = this;
    const list: View = { kind: 'list' };
    if (view.kind === 'import') return view.page.content(this);
    const open = 'table' in view ? this.opened(view.table) : undefined;
    if (!open) return { title: text().notebook, body: tableList(this, this.backups) };
    const back: View = { kind: 'table', table: open.id };
    if (view.kind === 'newColumn')
      return { title: text().newColumn, back, body: this.newColumn.render(open) };
    if (view.kind === 'row' && view.id in open.table.rows)
      return { ...rowEditor(open, view.id), back };
    if (view.kind === 'column' && columnAt(open.table, view.id)) {
      return { title: text().column, back, body: columnEditor(open, view.id) };
    }
    return { title: titleOf(open.table), back: list, body: this.tabs(open) };
  }

  private opened(id: string): OpenTable | undefined {
    const table = this.notebook.tables.get(id);
    return (
      table && {
        context: this,
        id,
        table,
        edit: (change, mergeKey) => void this.notebook.edit(id, change, { mergeKey }),
      }
    );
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
  const sheet =
    document.querySelector<NotebookSheet>('minamo-notebook') ??
    Object.assign(new NotebookSheet(), { lab, notebook });
  sheet.go(table ? { kind: 'table', table } : { kind: 'list' });
}
