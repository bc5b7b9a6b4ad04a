import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { LabApi } from '../../core/lab-api.ts';
import type { Specs } from '../../core/settings.ts';
import { choice, toggle } from '../../ui/controls.ts';
import { icon, iconButton } from '../../ui/icons.ts';
import { sharing } from '../../ui/sheet/sharing.ts';
import { Sheet, type SheetParts } from '../../ui/sheet/sheet.ts';
import { field } from '../fields.ts';
import { ICONS } from '../icons.ts';
import { groupOf } from '../lessons/group.ts';
import { LESSONS } from '../lessons/lessons.ts';
import { playLesson } from '../lessons/start.ts';
import { fragmentOf, plainTicket, type LessonConfig } from '../lessons/config.ts';
import { text } from './strings.ts';
import './teacher.css';
import { showAnswerKey, showWorksheet, typedCode } from './worksheet.ts';

/** As it was last set, for a teacher who tries the lesson and comes back. */
let ticket: LessonConfig = { ...plainTicket(LESSONS[0]), hidesAnswers: true };

/** Sets a lesson up for a class. */
@customElement('minamo-teacher')
export class TeacherSheet extends Sheet {
  room!: LabApi;

  private projected = false;
  private typedGroup = ticket.group;
  /** By experiment, for the names of the controls. */
  private readonly specs = new Map<string, Specs>();

  override connectedCallback(): void {
    super.connectedCallback();
    this.choose({});
  }

  protected parts(): SheetParts {
    const words = text();
    if (!this.projected) return { name: 'teacher', title: words.title, body: this.form() };
    const code = html`<p>${words.orType}</p>
      <p class="code">${typedCode(ticket)}</p>`;
    return {
      name: 'projected',
      title: ticket.lesson.words().title,
      before: iconButton('previous', words.back, () => this.project(false)),
      body: sharing(this, fragmentOf(ticket), words.scan, code),
    };
  }

  private project(on: boolean): void {
    this.projected = on;
    this.open();
  }

  private choose(changes: Partial<LessonConfig>): void {
    ticket = { ...ticket, ...changes };
    this.requestUpdate();
    const load = async (id: string): Promise<void> => {
      this.specs.set(id, (await this.room.manifests.get(id)!.load()).specs);
      this.requestUpdate();
    };
    for (const [id] of ticket.lesson.lockable)
      if (!this.specs.has(id)) this.room.unattended(load(id));
  }

  /** Puts the typed group in the ticket. Returns why it cannot, or else nothing. */
  private readGroup(): string {
    try {
      ticket = { ...ticket, group: groupOf(ticket.lesson, this.typedGroup) };
      return '';
    } catch (error) {
      return (error as Error).message;
    }
  }

  private form(): unknown {
    const words = text();
    const { lesson, hidesAnswers, locksAll, locked } = ticket;
    const refusal = this.readGroup();
    const titles = Object.fromEntries(
      LESSONS.map((each, i) => [i, `${each.number}. ${each.words().title}`]),
    );
    const lock = ([id, name]: readonly [string, string]): unknown => {
      const others = locked.filter((each) => each !== name);
      const label = this.specs.get(id)?.[name].label();
      return label
        ? toggle(label, locked.includes(name), (on) =>
            this.choose({ locked: on ? [...others, name] : others }),
          )
        : nothing;
    };
    const chooseLesson = (place: string): void => {
      this.typedGroup = '';
      this.choose({ lesson: LESSONS[Number(place)], locked: [] });
    };
    const typeGroup = (typed: string): void => {
      this.typedGroup = typed;
      this.requestUpdate();
    };
    const tryIt = (): void => {
      this.close();
      playLesson(this.room, { ticket, page: 0 });
    };
    return html`
      ${choice(words.lesson, titles, String(LESSONS.indexOf(lesson)), chooseLesson)}
      <div class="fields">
        ${toggle(words.hideAnswers, hidesAnswers, (on) => this.choose({ hidesAnswers: on }))}
        ${toggle(words.lockAll, locksAll, (on) => this.choose({ locksAll: on, locked: [] }))}
      </div>
      ${
        locksAll
          ? nothing
          : html`<h3>${words.locks}</h3>
              <div class="fields">${lesson.lockable.map(lock)}</div>`
      }
      ${
        lesson.secret
          ? html`${field(words.group, this.typedGroup, typeGroup)}
              <p class=${refusal ? 'refusal' : 'hint'} role="status">
                ${refusal || words.groupHint}
              </p>`
          : nothing
      }
      <div class="issued">
        <p>${words.code} <output class="code">${refusal ? '–' : typedCode(ticket)}</output></p>
        <button class="button chief" ?disabled=${refusal !== ''} @click=${() => this.project(true)}>
          ${icon('share')}${words.project}
        </button>
      </div>
      <div class="sheet-row">
        <button class="button" ?disabled=${refusal !== ''} @click=${() => showWorksheet(ticket)}>
          ${icon(ICONS.print)}${words.worksheet}
        </button>
        <button class="button" ?disabled=${refusal !== ''} @click=${() => showAnswerKey(ticket)}>
          ${icon(ICONS.print)}${words.key}
        </button>
        <button class="button" ?disabled=${refusal !== ''} @click=${tryIt}>
          ${icon('play')}${words.tryIt}
        </button>
      </div>
    `;
  }
}
