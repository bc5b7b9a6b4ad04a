import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Notifier } from '../../core/lab-api.ts';
import { button, primaryButton } from '../../ui/button.ts';
import { icon } from '../../ui/icons.ts';
import { LightElement } from '../../ui/light-element.ts';
import { Dialog, type DialogLayout } from '../../ui/dialog/dialog.ts';
import { BackupButtons } from '../backup/buttons.ts';
import { eraseStudent, removeStudent, switchTo } from './actions.ts';
import { nameBox } from './name-box.ts';
import { NewStudent } from './new-student.ts';
import { roster, type Student } from './roster.ts';
import { text } from './strings.ts';
import './students.css';

/** The list of students, and the pages for editing and erasing one. */
@customElement('minamo-students')
class StudentsDialog extends Dialog {
  lab!: Notifier;

  /** The id of the student whose page is open. */
  private chosen: string | undefined;
  private readonly newStudent = new NewStudent(this);
  private readonly backups = new BackupButtons(this);

  override connectedCallback(): void {
    super.connectedCallback();
    roster.addEventListener('change', () => this.requestUpdate(), { signal: this.whileConnected });
  }

  protected layout(): DialogLayout {
    const student = roster.find(this.chosen ?? '');
    if (!student) return { name: 'students', title: text().students, body: this.list() };
    const label = roster.label(student.id);
    return {
      name: 'students',
      title: student.removed ? text().eraseOf(label) : label,
      back: () => this.turnTo(),
      body: keyed(student.id, student.removed ? this.eraser(student) : this.editor(student)),
    };
  }

  private turnTo(student?: string, outcome: string = ''): void {
    this.chosen = student;
    this.open();
    this.setStatus(outcome);
  }

  private list(): TemplateResult {
    const choose = (id: string): void => {
      this.lab.reportFailure(switchTo(this.lab, id));
      this.close();
    };
    const active = ({ id }: Student): TemplateResult =>
      html`<li>
        <button class="student" aria-current=${id === roster.current.id} @click=${() => choose(id)}>
          <span>${roster.label(id)}</span>
          ${id === roster.current.id ? html`<small>${text().working}</small>` : nothing}
        </button>
        <button
          class="button"
          aria-label=${text().editOf(roster.label(id))}
          @click=${() => this.turnTo(id)}
        >
          ${text().edit}
        </button>
      </li>`;
    const removed = ({ id }: Student): TemplateResult =>
      html`<li>
        <span>${roster.label(id)}</span>
        ${button(text().bringBack, () => roster.update(id, { removed: undefined }))}
        ${button(text().erase, () => this.turnTo(id))}
      </li>`;
    const gone = roster.all.filter((each) => each.removed);
    const everyone = roster.active.map(({ id }) => id);
    return html`
      <p class="hint">${text().about}</p>
      <ul class="stack">
        ${repeat(roster.active, ({ id }) => id, active)}
      </ul>
      ${this.newStudent.render(() => this.close())}
      <div class="dialog-row">
        ${this.backups.save(text().backUpAll, everyone, true)}${this.backups.restore()}
      </div>
      ${this.backups.faults()}
      ${
        gone.length > 0
          ? html`<h3>${text().removed}</h3>
              <ul class="stack">
                ${repeat(gone, ({ id }) => id, removed)}
              </ul>`
          : nothing
      }
    `;
  }

  private editor({ id }: Student): TemplateResult {
    const remove = (): void => {
      const label = roster.label(id);
      removeStudent(id);
      this.turnTo(undefined, text().wasRemoved(label));
    };
    return html`
      ${nameBox(id, text().name)}
      <p class="hint">${text().renameHint}</p>
      <div class="dialog-row">
        ${button(text().remove, remove, 'remove')} ${this.backups.save(text().backUp, [id])}
        ${primaryButton(text().done, () => this.turnTo())}
      </div>
    `;
  }

  private eraser({ id }: Student): TemplateResult {
    const label = roster.label(id);
    const erase = (): Promise<void> =>
      eraseStudent(this.lab, id).then(
        () => this.turnTo(undefined, text().erased(label)),
        () => this.setStatus(text().notErased),
      );
    return html`
      <p>${text().eraseWarning}</p>
      <div class="dialog-row">
        ${button(text().eraseForGood, erase, 'remove')} ${this.backups.save(text().backUp, [id])}
        ${primaryButton(text().keep, () => this.turnTo())}
      </div>
    `;
  }
}

export function showStudents(lab: Notifier): void {
  const dialog = document.querySelector<StudentsDialog>('minamo-students') ?? new StudentsDialog();
  Object.assign(dialog, { lab }).open();
}

/** Says whose work is on show, and opens the list of students. */
export function nameTag(lab: Notifier): TemplateResult {
  const label = roster.label(roster.current.id);
  return html`<button
    class="name-tag"
    aria-label=${text().workingAs(label)}
    @click=${() => showStudents(lab)}
  >
    ${icon('student')}<span>${label}</span>
  </button>`;
}

/** The name tag, for an experiment's own lists. It is shown only on a shared device. */
@customElement('minamo-name-tag')
export class NameTag extends LightElement {
  @property({ attribute: false }) lab!: Notifier;

  override connectedCallback(): void {
    super.connectedCallback();
    roster.addEventListener('change', () => this.requestUpdate(), { signal: this.whileConnected });
  }

  protected override render(): unknown {
    return roster.isShared ? nameTag(this.lab) : nothing;
  }
}
