/** Shows how tables have been read, and lets that be corrected before they are added. */
import { html } from 'lit';
import { primaryButton } from '../../../ui/button.ts';
import { choice, toggle } from '../../../ui/controls.ts';
import { MAX_TABLES } from '../../csv/limits.ts';
import { readSource } from '../../csv/read.ts';
import type { Choices } from '../../csv/source.ts';
import { text as csvText } from '../../csv/strings.ts';
import { addDrafts, draftsOf, type Draft } from '../../notebook/import.ts';
import type { NotebookViewContext, ImportPage, NotebookPage } from '../context.ts';
import { choiceFields } from './choices.ts';
import './preview.css';
import { sample } from './sample.ts';
import { text } from './strings.ts';

const isReady = ({ wanted, reading }: Draft): boolean => wanted && reading.table !== undefined;

function labelOf({ source: { title }, reading, wanted }: Draft): string {
  if (!wanted) return text().leftOut(title);
  return reading.table ? title : text().unreadable(title);
}

export class PreviewPage implements ImportPage {
  private shown = 0;
  /** The number of readings under way. Until they finish, the preview is out of date. */
  private pending = 0;

  constructor(
    private drafts: readonly Draft[] = [],
    private readonly back: NotebookPage = { kind: 'list' },
    private readonly onAdded?: () => void,
  ) {}

  /** A file that cannot be opened is listed with the reason, and the other files are still read. */
  async load(files: readonly File[]): Promise<void> {
    const drafts: Draft[] = [];
    for (const file of files) {
      const source = { title: file.name, blob: file, fixed: { encoding: 'utf-8' } };
      const failed = (problem: string): Draft[] => [
        { source, reading: { lines: [], problem }, wanted: true },
      ];
      const found =
        drafts.length < MAX_TABLES
          ? await draftsOf(file).catch((error: Error) => failed(error.message))
          : failed(csvText().tooManyTables);
      drafts.push(...found);
    }
    this.drafts = drafts;
  }

  content(context: NotebookViewContext): ReturnType<ImportPage['content']> {
    const words = text();
    const { drafts, back } = this;
    const draft = drafts.at(this.shown);
    if (!draft)
      return { title: words.preview, back, body: html`<p class="hint">${words.reading}</p>` };
    const ready = drafts.filter(isReady).length;
    const body = html`<div class="import-preview">
      <div class="stack">
        ${drafts.length > 1 ? this.tableChoice(context, draft) : html`<h3>${draft.source.title}</h3>`}
        ${choiceFields(draft, (choices) => context.attempt(this.reread(context, draft, choices)))}
      </div>
      <div class="stack">${sample(draft.reading)}</div>
      <div class="add">
        ${primaryButton(words.add(ready), () => this.add(context), undefined, ready === 0 || this.pending > 0)}
      </div>
    </div>`;
    return { title: words.preview, back, body };
  }

  private tableChoice(context: NotebookViewContext, draft: Draft): unknown {
    const { drafts, shown } = this;
    const show = (index: string): void => {
      this.shown = Number(index);
      context.requestUpdate();
    };
    const want = (wanted: boolean): void => {
      draft.wanted = wanted;
      context.requestUpdate();
    };
    const labels = Object.fromEntries(drafts.map(labelOf).entries());
    return [
      choice(`${text().table} ${shown + 1} / ${drafts.length}`, labels, String(shown), show),
      toggle(text().wanted, draft.wanted, want),
    ];
  }

  private async reread(
    context: NotebookViewContext,
    draft: Draft,
    choices: Choices,
  ): Promise<void> {
    draft.choices = choices;
    this.pending++;
    const reading = await readSource(draft.source, choices);
    this.pending--;
    // A later choice may have overtaken this one.
    if (draft.choices === choices) draft.reading = reading;
    context.setStatus('');
  }

  /** Wanted tables that cannot be read stay on the page, so that the user sees that they were not added. */
  private add(context: NotebookViewContext): void {
    const ready = this.drafts.filter(isReady);
    if (ready.length === 0 || this.pending > 0) return;
    const { ids } = addDrafts(context.notebook, ready, context.lab.current);
    this.onAdded?.();
    this.drafts = this.drafts.filter((draft) => draft.wanted && !isReady(draft));
    this.shown = 0;
    const added = text().added(ids.length);
    if (this.drafts.length > 0) return context.setStatus(`${added} ${text().othersRemain}`);
    context.go(ids.length > 1 ? { kind: 'list' } : { kind: 'table', table: ids[0] });
    if (ids.length > 1) context.setStatus(added);
  }
}

export async function previewFiles(
  context: NotebookViewContext,
  files: readonly File[],
): Promise<void> {
  const page = new PreviewPage();
  context.go({ kind: 'import', page });
  await page.load(files);
  context.requestUpdate();
}
