import { html } from 'lit';
import { field } from '../../fields.ts';
import { importFile } from '../../notebook/import.ts';
import type { Notebook } from '../../notebook/notebook.ts';
import type { Desk, ImportPage } from '../desk.ts';
import { text } from './strings.ts';

/** A paste longer than this goes straight on, since a box would take seconds to lay it out. */
const LONGEST_SHOWN = 20_000;

/** What is pasted stays in its box until it has been added, so that a fault can be mended. */
const drafts = new WeakMap<Notebook, string>();

export async function bringIn(desk: Desk, file: File): Promise<void> {
  desk.go({ kind: 'table', table: await importFile(desk.notebook, file) });
}

export const pastePage: ImportPage = {
  content(desk) {
    const { notebook } = desk;
    const words = text();
    const draft = (): string => drafts.get(notebook) ?? '';
    const take = async (content: string): Promise<void> => {
      await bringIn(desk, new File([content], words.pasted));
      drafts.delete(notebook);
    };
    const shortCut = (event: ClipboardEvent): void => {
      const content = event.clipboardData?.getData('text/plain') ?? '';
      if (content.length <= LONGEST_SHOWN) return;
      event.preventDefault();
      desk.attempt(take(content));
    };
    const body = html`<p class="hint">${words.pasteHint}</p>
      <div @paste=${shortCut}>
        ${field(words.cells, draft(), (typed) => drafts.set(notebook, typed), { lines: 8, placeholder: words.example })}
      </div>
      <button class="button chief" @click=${() => desk.attempt(take(draft()))}>
        ${words.import}
      </button>`;
    return { title: words.pasteTitle, back: { kind: 'list' }, body };
  },
};
