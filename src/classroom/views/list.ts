/** The notebook's first page: its tables, and the ways to bring more in or take all out. */
import { html, nothing, type TemplateResult } from 'lit';
import { language } from '../../core/text.ts';
import { icon, type Icon } from '../../ui/icons.ts';
import { field } from '../fields.ts';
import { backupOf, restore } from '../notebook/backup.ts';
import { blankTable, newId } from '../notebook/format.ts';
import { importFile } from '../notebook/import.ts';
import type { Desk } from './desk.ts';
import { text, titleOf } from './strings.ts';

/** A paste longer than this goes straight in, since a box would take seconds to lay it out. */
const LONGEST_SHOWN = 20_000;

function fileButton(
  picture: Icon,
  label: string,
  accept: string,
  take: (file: File) => void,
): TemplateResult {
  const picked = ({ target }: { target: HTMLInputElement }): void => {
    const [file] = target.files!;
    // Or the same file, once mended, could not be picked again.
    target.value = '';
    if (file) take(file);
  };
  return html`<label class="button file">
    ${icon(picture)}${label}<input
      class="covering"
      type="file"
      accept=${accept}
      @change=${picked}
    />
  </label>`;
}

async function bringIn(desk: Desk, file: File): Promise<void> {
  desk.go({ kind: 'table', table: await importFile(desk.notebook, file) });
}

export function tableList(desk: Desk): TemplateResult {
  const { notebook, room } = desk;
  const words = text().list;
  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  const begin = (): void => {
    const { id = '', title } = room.current?.manifest ?? {};
    const count =
      1 +
      [...notebook.tables.values()].filter((each) => each.experiment === id && !each.lesson).length;
    const table = newId();
    const name = `${title?.() ?? ''} ${count > 1 ? count : ''}`.trim();
    void notebook.add(new Map([[table, blankTable({ title: name, experiment: id })]]));
    desk.go({ kind: 'table', table });
  };
  const restoreFrom = async (file: File): Promise<void> => {
    const { added, alreadyHere, unreadable } = await restore(notebook, file);
    const skipped = unreadable > 0 ? words.skipped(String(unreadable)) : '';
    desk.say(`${words.restored(String(added), String(alreadyHere))} ${skipped}`);
  };
  return html`
    <div class="sheet-row">
      <button class="button" @click=${begin}>${icon('plus')}${words.newTable}</button>
      ${fileButton('file', words.import, '.csv,.tsv,.txt,text/*', (file) => desk.attempt(bringIn(desk, file)))}
      <button class="button" @click=${() => desk.go({ kind: 'paste' })}>
        ${icon('copy')}${words.paste}
      </button>
    </div>
    ${notebook.unreadable.size > 0 ? html`<p class="trouble">${words.unreadable(String(notebook.unreadable.size))}</p>` : nothing}
    ${notebook.tables.size === 0 ? html`<p class="hint">${words.empty}</p>` : nothing}
    <div class="entries">
      ${[...notebook.tables].map(
        ([id, table]) =>
          html`<button @click=${() => desk.go({ kind: 'table', table: id })}>
            <span class="title">${titleOf(table)}</span>
            <span class="about"
              >${words.about(String(Object.keys(table.rows).length), dates.format(new Date(table.created).getTime() || 0))}</span
            >
          </button>`,
      )}
    </div>
    <h3>${words.keeping}</h3>
    <p class="hint">${words.onDevice}</p>
    <div class="sheet-row">
      <button class="button" @click=${() => desk.offer(backupOf(notebook))}>
        ${icon('install')}${words.backUp}
      </button>
      ${fileButton('reset', words.restore, '.json,application/json', (file) => desk.attempt(restoreFrom(file)))}
    </div>
  `;
}

/** What is pasted stays in its box until it has been read, so that a fault can be mended. */
export class Paste {
  private pasted = '';

  render(desk: Desk): TemplateResult {
    const words = text().list;
    const take = async (content: string): Promise<void> => {
      await bringIn(desk, new File([content], words.pasted));
      this.pasted = '';
    };
    const shortCut = (event: ClipboardEvent): void => {
      const content = event.clipboardData?.getData('text/plain') ?? '';
      if (content.length <= LONGEST_SHOWN) return;
      event.preventDefault();
      desk.attempt(take(content));
    };
    return html`<p class="hint">${words.pasteHint}</p>
      <div @paste=${shortCut}>
        ${field(words.cells, this.pasted, (typed) => (this.pasted = typed), { lines: 8, placeholder: words.example })}
      </div>
      <button class="button chief" @click=${() => desk.attempt(take(this.pasted))}>
        ${words.import}
      </button>`;
  }
}
