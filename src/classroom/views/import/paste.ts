import { html } from 'lit';
import { readSource } from '../../csv/read.ts';
import { field } from '../../fields.ts';
import type { Notebook } from '../../notebook/notebook.ts';
import type { ImportPage } from '../context.ts';
import { primaryButton } from '../../../ui/button.ts';
import { PreviewPage } from './preview.ts';
import { text } from './strings.ts';

/** A paste longer than this goes straight to the preview, since a text box would take seconds to lay it out. */
const MAX_SHOWN_LENGTH = 20_000;

/** What is pasted stays in its box until it has been added, so that a mistake can be corrected. */
const texts = new WeakMap<Notebook, string>();

export const pastePage: ImportPage = {
  content(context) {
    const { notebook } = context;
    const words = text();
    const typed = (): string => texts.get(notebook) ?? '';
    const preview = async (content: string): Promise<void> => {
      if (!content.trim()) return context.setStatus(words.pasteFirst);
      const source = {
        title: words.pasted,
        blob: new Blob([content]),
        fixed: { encoding: 'utf-8' },
      };
      const draft = { source, reading: await readSource(source), wanted: true };
      const page = new PreviewPage([draft], { kind: 'import', page: pastePage }, () => {
        if (content === typed()) texts.delete(notebook);
      });
      if (context.notebook === notebook) context.go({ kind: 'import', page });
    };
    const shortCut = (event: ClipboardEvent): void => {
      const content = event.clipboardData?.getData('text/plain') ?? '';
      if (content.length <= MAX_SHOWN_LENGTH) return;
      event.preventDefault();
      context.attempt(preview(content));
    };
    const body = html`<p class="hint">${words.pasteHint}</p>
      <div @paste=${shortCut}>
        ${field(words.cells, typed(), (content) => texts.set(notebook, content), { lines: 8, placeholder: words.example })}
      </div>
      ${primaryButton(words.preview, () => context.attempt(preview(typed())))}`;
    return { title: words.pasteTitle, back: { kind: 'list' }, body };
  },
};
