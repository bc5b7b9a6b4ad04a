/** What goes with a table, and the ways to hand it in. */
import { html, nothing, type TemplateResult } from 'lit';
import { decimalMark } from '../../core/numbers.ts';
import { canShareFile, shareFile } from '../../platform/files.ts';
import { isIos } from '../../platform/ios.ts';
import { button, captionedButton, primaryButton } from '../../ui/button.ts';
import { toggle } from '../../ui/controls.ts';
import { icon } from '../../ui/icons.ts';
import { csvFile, surfaceTable } from '../csv/write.ts';
import { field } from '../fields.ts';
import { plainTable } from '../notebook/cells.ts';
import { without } from '../notebook/edits.ts';
import { snapshotOf, snapshotsIn, withSnapshot } from '../notebook/snapshot.ts';
import { showReport } from '../paper/report.ts';
import { roster } from '../students/roster.ts';
import type { OpenTable } from './context.ts';
import { text, titleOf } from './strings.ts';

const EMPTY_CSV = new File([], 'table.csv', { type: 'text/csv' });

/** Until the user chooses, it follows the device. */
let commaChosen: boolean | undefined;

function snapshots({ table, edit }: OpenTable): unknown {
  const words = text().report;
  return snapshotsIn(table).map(([id, { picture, caption }]) => {
    const retitle = (typed: string): void =>
      edit((old) => withSnapshot(old, { picture, caption: typed }, id), `caption ${id}`);
    const remove = (): void => edit((old) => ({ ...old, snapshots: without(old.snapshots, id) }));
    return html`<div class="snapshot">
      <img src=${picture} alt=${words.snapshot} />
      ${field(words.caption, caption, retitle, { lines: 2 })}
      ${captionedButton('remove', words.delete, remove, { label: words.deleteSnapshot })}
    </div>`;
  });
}

export function reportTab(open: OpenTable): TemplateResult {
  const { context, id, table, edit } = open;
  const { lab, notebook } = context;
  const words = text().report;
  const comma = commaChosen ?? decimalMark === ',';
  const write = (part: 'title' | 'author' | 'notes') => (typed: string) =>
    edit((old) => ({ ...old, [part]: typed }), part);
  const snap = async (): Promise<void> => {
    const snapshot = await snapshotOf(lab);
    edit((old) => withSnapshot(old, snapshot));
  };
  const csv = (): File => csvFile({ ...plainTable(table), title: titleOf(table) }, comma);
  const exportSurface = async (): Promise<void> => {
    const surface = await lab.runExclusive(({ session }) => session.field!());
    context.offer(csvFile(surfaceTable(surface, words.surface, words.corner), comma));
  };
  const report = async (): Promise<void> => {
    const show = table.lesson
      ? (await import('../lessons/report.ts')).showLessonReport
      : showReport;
    show(notebook, id);
  };
  const chooseComma = (on: boolean): void => {
    commaChosen = on;
    context.requestUpdate();
  };
  const remove = (): void => {
    void notebook.remove(id);
    context.go({ kind: 'list' });
    context.setStatus(text().deleted);
  };
  return html`<div class="stack">
    <div class="fields">
      ${field(words.title, table.title, write('title'))}
      ${field(words.author, table.author, write('author'), { placeholder: roster.current.name })}
    </div>
    ${field(words.notes, table.notes, write('notes'), { lines: 3 })} ${snapshots(open)}
    <div class="dialog-row">
      ${button(words.addSnapshot, () => context.attempt(snap()), 'picture')}
      ${primaryButton(words.print, () => context.attempt(report()), 'print')}
    </div>
    <h3>${words.spreadsheet}</h3>
    ${toggle(words.comma, comma, chooseComma)}
    <div class="dialog-row">
      ${button(words.exportTable, () => context.offer(csv()), 'file')}
      ${canShareFile(EMPTY_CSV) && !isIos() ? button(words.shareTable, () => context.attempt(shareFile(csv())), 'share') : nothing}
      ${lab.current?.session.field ? button(words.exportSurface, () => context.attempt(exportSurface()), 'file') : nothing}
    </div>
    <button class="button last" @click=${remove}>${icon('remove')}${words.deleteTable}</button>
  </div>`;
}
