/** The list of an activity's pages, each with its problems. */
import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { button } from '../../../ui/button.ts';
import type { Activity, ActivityPage } from '../activity.ts';
import type { Problem } from '../check.ts';
import type { Place } from './draft.ts';
import { problemList } from './form.ts';
import { PAGE_TYPES, typeOf, type PageType } from './page-edits.ts';
import { text } from './strings.ts';

/** The messages that belong beside a page, or with no page those about the whole activity. A table's go beside the pages that fill it. */
export function messagesFor(problems: readonly Problem[], page?: ActivityPage): string[] {
  const belongs = (problem: Problem): boolean =>
    problem.table === undefined
      ? problem.page === page?.id
      : problem.table === page?.measuring?.table;
  return problems.filter(belongs).map(({ message }) => message);
}

export function outline(
  activity: Activity,
  problems: readonly Problem[],
  place: Place,
  go: (place: Place) => void,
  add: (type: PageType) => void,
): unknown {
  const words = text();
  const entry = (page: ActivityPage, index: number): unknown =>
    html`<button aria-current=${page.id === place} @click=${() => go(page.id)}>
        <span class="number">${index + 1}</span>
        <span class="title">${words.types[typeOf(page)]}</span>
        <span class="about">${page.ask}</span>
      </button>
      ${problemList(messagesFor(problems, page))}`;
  return html`<div class="entries stack">
      <button aria-current=${place === 'settings'} @click=${() => go('settings')}>
        <span class="title">${words.settings}</span>
      </button>
      ${problemList(messagesFor(problems))}
    </div>
    <h3>${words.pages}</h3>
    <div class="entries pages stack">${repeat(activity.pages, ({ id }) => id, entry)}</div>
    <h3 id="add-page">${words.addPage}</h3>
    <div class="add-page" role="group" aria-labelledby="add-page">
      ${PAGE_TYPES.map((type) => button(words.types[type], () => add(type)))}
    </div>`;
}
