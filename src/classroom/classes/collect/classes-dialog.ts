import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { LabApi } from '../../../core/lab-api.ts';
import type { LazyText } from '../../../core/text.ts';
import { Dialog, type DialogLayout } from '../../../ui/dialog/dialog.ts';
import { button } from '../../../ui/button.ts';
import { onUndoKey } from '../../../ui/undo-keys.ts';
import { BackupButtons } from '../../backup/buttons.ts';
import type { ClassRecord } from '../class-record.ts';
import type { Fact } from '../entries.ts';
import { openClasses, type ClassStore } from '../store.ts';
import './collect.css';
import { CollectPage, recentClass } from './collect-page.ts';
import type { ClassesHost, ClassesPage } from './context.ts';
import { Edits } from './edits.ts';
import { listPage } from './list-page.ts';
import { text } from './strings.ts';

/** The list of classes, the Collect page, and the page for one student. */
@customElement('minamo-classes')
class ClassesDialog extends Dialog implements ClassesHost {
  lab!: LabApi;
  store!: ClassStore;
  edits!: Edits;
  readonly backups: BackupButtons = new BackupButtons(this);

  private page: ClassesPage = listPage(this);

  override connectedCallback(): void {
    super.connectedCallback();
    const signal = this.whileConnected;
    const dialog = (): Element | null => this.querySelector('dialog');
    this.store.addEventListener('change', () => this.requestUpdate(), { signal });
    onUndoKey(dialog, (direction) => this.move(direction), signal);
    // Without these two, the browser would leave the app to show a dropped file.
    this.addEventListener('dragover', (event) => event.preventDefault(), { signal });
    this.addEventListener('drop', this.drop, { signal });
    this.addEventListener('paste', this.paste, { signal });
  }

  go(page: ClassesPage): void {
    this.page = page;
    this.edits.finishTyping();
    this.open();
    this.querySelector('.dialog-body')?.scrollTo(0, 0);
  }

  showList(): void {
    this.go(listPage(this));
  }

  async collect(record?: ClassRecord): Promise<void> {
    this.go(new CollectPage(this, record && (await this.store.open(record.id))));
  }

  edit({ id }: ClassRecord, before: Fact, after: Fact, words: LazyText): void {
    this.edits.make({ classId: id, before, after, words });
    this.setStatus(words);
  }

  protected layout(): DialogLayout {
    const { body, ...layout } = this.page.layout();
    const { edits, store } = this;
    const step = (direction: 'undo' | 'redo'): unknown =>
      button(text()[direction], () => this.move(direction), direction, !edits.can(direction));
    return {
      ...layout,
      after: edits.can('undo') || edits.can('redo') ? [step('undo'), step('redo')] : nothing,
      body: html`${store.warning ? html`<p class="warning" role="alert">${store.warning}</p>` : nothing}
      ${keyed(this.page, body)}`,
    };
  }

  private move(direction: 'undo' | 'redo'): void {
    const words = this.edits.move(direction);
    if (words) this.setStatus(direction === 'undo' ? () => text().undone(words()) : words);
  }

  private readonly drop = (event: DragEvent): void => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    this.page.receive?.(files);
  };

  private readonly paste = (event: ClipboardEvent): void => {
    const { clipboardData: data, target } = event;
    if (!data || target instanceof HTMLInputElement || !this.page.receive) return;
    event.preventDefault();
    this.page.receive(data.files.length > 0 ? [...data.files] : data.getData('text/plain'));
  };
}

/** It is kept between openings, so that closing the dialog does not lose Undo. */
let edits: Edits | undefined;

export async function showClasses(lab: LabApi, page: 'list' | 'collect'): Promise<void> {
  const store = await openClasses(lab);
  if (document.querySelector('minamo-classes')) return;
  const dialog = Object.assign(new ClassesDialog(), {
    lab,
    store,
    edits: (edits ??= new Edits(store)),
  });
  if (page === 'list') dialog.showList();
  else await dialog.collect(recentClass());
}
