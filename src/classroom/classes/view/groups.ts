/** The controls that the graph and the histogram share. */
import { html, nothing, type TemplateResult } from 'lit';
import type { TableDefinition } from '../../../core/lesson.ts';
import { button } from '../../../ui/button.ts';
import { choice } from '../../../ui/controls.ts';
import { groupInTable } from '../marks/pool.ts';
import type { ViewContext } from './context.ts';
import { text } from './strings.ts';

/** The table to show, among those that `isWanted`, and a control to change it if there are several. */
export function tableChoice(
  { lesson, state, change }: ViewContext,
  isWanted: (table: TableDefinition) => unknown,
): { table: string; control: unknown } {
  const tables = Object.entries(lesson.tables()).filter(([, table]) => isWanted(table));
  const [table] = tables.find(([name]) => name === state.table) ?? tables[0];
  const titles = Object.fromEntries(tables.map(([name, { title }]) => [name, title]));
  const control = choice(text().table, titles, table, (name) => change({ table: name }));
  return { table, control: tables.length > 1 ? control : nothing };
}

export function leaveOut({ store, record }: ViewContext, what: string, leftOut: boolean): void {
  void store.set(record.id, { kind: 'left-out', what, leftOut });
}

export function groupChips(context: ViewContext, table: string): TemplateResult {
  const { names, record, state, change } = context;
  const chips = Array.from(names.groups, ([id, name]) => {
    const isOut = record.leftOut.has(groupInTable(table, id));
    return html`<button
      class="button ${isOut ? 'left-out' : ''}"
      aria-pressed=${id === state.group}
      aria-label=${isOut ? text().leftOut(name) : nothing}
      .textContent=${name}
      @click=${() => change({ group: id === state.group ? undefined : id, point: undefined })}
    ></button>`;
  });
  return html`<div class="group-chips" role="group" aria-label=${text().groups}>${chips}</div>`;
}

/** Leaves the picked group out of the class's fit and mean, or puts it back. */
export function groupButton(context: ViewContext, table: string): TemplateResult {
  const what = groupInTable(table, context.state.group!);
  const isOut = context.record.leftOut.has(what);
  return button(isOut ? text().putGroupBack : text().leaveGroupOut, () =>
    leaveOut(context, what, !isOut),
  );
}
