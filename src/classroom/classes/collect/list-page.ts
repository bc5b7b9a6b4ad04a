/** The list of classes, and the page that erases a deleted one. */
import { html, nothing } from 'lit';
import { button, primaryButton } from '../../../ui/button.ts';
import { lessonOfClass, titleOfClass, type ClassRecord } from '../class-record.ts';
import { dateAndTime } from '../strings.ts';
import type { ClassesHost, ClassesPage } from './context.ts';
import { text } from './strings.ts';

export function setDeleted(host: ClassesHost, record: ClassRecord, deleted: boolean): void {
  host.edit(record, { kind: 'deleted', deleted: !deleted }, { kind: 'deleted', deleted }, () =>
    text()[deleted ? 'wasDeleted' : 'isBack'](titleOfClass(record)),
  );
}

function erasePage(host: ClassesHost, record: ClassRecord): ClassesPage {
  const erase = (): Promise<void> =>
    host.store.erase(record.id).then(
      () => {
        host.edits.forget(record.id);
        host.showList();
      },
      () => host.setStatus(text().notErased),
    );
  return {
    layout: () => ({
      name: 'classes',
      title: titleOfClass(record),
      back: () => host.showList(),
      body: html`<p>${text().eraseWarning}</p>
        <div class="dialog-row">
          ${button(text().eraseForGood, erase, 'remove')}
          ${primaryButton(text().keep, () => host.showList())}
        </div>`,
    }),
  };
}

export function listPage(host: ClassesHost): ClassesPage {
  const kept = (record: ClassRecord): unknown =>
    html`<button @click=${() => host.attempt(host.collect(record))}>
      <span class="title">${titleOfClass(record)}</span>
      <span class="about">${lessonOfClass(record).describe().title}</span>
      ${record.name.trim() ? html`<span class="about">${dateAndTime(record.created)}</span>` : nothing}
    </button>`;
  const deleted = (record: ClassRecord): unknown =>
    html`<li>
      <span>${titleOfClass(record)}</span>
      ${button(text().bringBack, () => setDeleted(host, record, false))}
      ${button(text().erase, () => host.go(erasePage(host, record)))}
    </li>`;
  return {
    layout() {
      const words = text();
      const { all } = host.store;
      const gone = all.filter((each) => each.deleted);
      const body = html`
        ${primaryButton(words.newClass, () => host.attempt(host.collect()), 'plus')}
        ${
          all.length > gone.length
            ? html`<div class="entries stack">
                ${all.filter((each) => !each.deleted).map(kept)}
              </div>`
            : nothing
        }
        <p class="hint">${words.keptHere}</p>
        <div class="dialog-row">${host.backups.saveTeaching()}${host.backups.restore()}</div>
        ${host.backups.faults()}
        ${
          gone.length > 0
            ? html`<h3>${words.deleted}</h3>
                <ul class="stack rows">
                  ${gone.map(deleted)}
                </ul>`
            : nothing
        }
      `;
      return { name: 'classes', title: words.classes, body };
    },
  };
}
