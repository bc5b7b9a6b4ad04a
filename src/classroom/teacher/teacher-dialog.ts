import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { LabApi } from '../../core/lab-api.ts';
import type { Lesson } from '../../core/lesson.ts';
import type { Specs } from '../../core/settings.ts';
import { button, primaryButton } from '../../ui/button.ts';
import { toggle } from '../../ui/controls.ts';
import { sharing } from '../../ui/dialog/sharing.ts';
import { Dialog, type DialogLayout } from '../../ui/dialog/dialog.ts';
import { BackupButtons } from '../backup/buttons.ts';
import { field } from '../fields.ts';
import { groupOf } from '../lessons/group.ts';
import { EASIEST_FIRST, manifestOf } from '../lessons/lessons.ts';
import { playLesson } from '../lessons/start.ts';
import { fragmentOf, defaultConfig, type LessonConfig } from '../lessons/config.ts';
import { lessonEntry, lessonList } from './lesson-list.ts';
import { text } from './strings.ts';
import './teacher.css';
import { showAnswerKey, showWorksheet, typedCode } from './worksheet.ts';

type TeacherPage = 'hub' | 'lessons' | 'projected';

/** It is kept between openings of the dialog, for a teacher who tries the lesson and comes back. */
let config: LessonConfig = { ...defaultConfig(EASIEST_FIRST[0]), hidesAnswers: true };

/** Sets a lesson for a class, and leads to the teacher's other pages. Students can open it, so it shows no names or marks. */
@customElement('minamo-teacher')
export class TeacherDialog extends Dialog {
  lab!: LabApi;

  private readonly backups = new BackupButtons(this);
  private page: TeacherPage = 'hub';
  private typedGroup = config.group;
  /** By experiment, for the names of the controls. */
  private readonly specs = new Map<string, Specs>();

  override connectedCallback(): void {
    super.connectedCallback();
    this.choose({});
  }

  protected layout(): DialogLayout {
    const words = text();
    const back = (): void => this.turnTo('hub');
    if (this.page === 'hub') return { name: 'teacher', title: words.title, body: this.hub() };
    if (this.page === 'lessons') {
      const body = lessonList((lesson) => this.chooseLesson(lesson));
      return { name: 'teacher-lessons', title: words.chooseLesson, back, body };
    }
    const code = html`<p>${words.orType}</p>
      <p class="code">${typedCode(config)}</p>`;
    return {
      name: 'projected',
      title: config.lesson.describe().title,
      back,
      body: sharing(this, fragmentOf(config), words.scan, code),
    };
  }

  private hub(): unknown {
    const words = text();
    const classes = (page: 'list' | 'collect') => (): void =>
      this.attempt(
        import('../classes/collect/classes-dialog.ts').then(({ showClasses }) =>
          showClasses(this.lab, page),
        ),
      );
    const activities = async (): Promise<void> => {
      const { showMyActivities } = await import('../activities/editor/list-dialog.ts');
      this.close();
      showMyActivities(this.lab, () => this.open());
    };
    return html`
      <div class="teacher-pages">
        ${button(words.activities, () => this.attempt(activities()), 'lesson')}
        ${button(words.collect, classes('collect'), 'picture')}
        ${button(words.classes, classes('list'), 'board')}
      </div>
      ${this.form()}
      <div class="stack">
        <h3>${words.yourWork}</h3>
        <div class="teacher-pages">${this.backups.saveTeaching()}${this.backups.restore()}</div>
        ${this.backups.faults()}
      </div>
    `;
  }

  private turnTo(page: TeacherPage): void {
    this.page = page;
    this.open();
  }

  private chooseLesson(lesson: Lesson): void {
    if (lesson !== config.lesson) {
      this.typedGroup = '';
      this.choose({ lesson, locked: [] });
    }
    this.turnTo('hub');
  }

  private choose(changes: Partial<LessonConfig>): void {
    config = { ...config, ...changes };
    this.requestUpdate();
    const load = async (id: string): Promise<void> => {
      this.specs.set(id, (await manifestOf(id).load()).specs);
      this.requestUpdate();
    };
    for (const [id] of config.lesson.lockable)
      if (!this.specs.has(id)) this.lab.reportFailure(load(id));
  }

  /** Puts the typed group in the config. Returns the reason if it is refused, and otherwise an empty string. */
  private readGroup(): string {
    try {
      config = { ...config, group: groupOf(config.lesson, this.typedGroup) };
      return '';
    } catch (error) {
      return (error as Error).message;
    }
  }

  private form(): unknown {
    const words = text();
    const { lesson, hidesAnswers, locksAll, locked } = config;
    const refusal = this.readGroup();
    const lock = ([id, name]: readonly [string, string]): unknown => {
      const others = locked.filter((each) => each !== name);
      const label = this.specs.get(id)?.[name].label();
      // An empty switch keeps the place until the label has loaded, so that the dialog does not move.
      return label
        ? toggle(label, locksAll || locked.includes(name), (on) =>
            this.choose({ locked: on ? [...others, name] : others }),
          )
        : html`<div class="switch"></div>`;
    };
    const typeGroup = (typed: string): void => {
      this.typedGroup = typed;
      this.requestUpdate();
    };
    const tryIt = (): void => {
      this.close();
      playLesson(this.lab, { config, page: 0 });
    };
    return html`
      <div class="stack lesson-form">
        <h3>${words.setLesson}</h3>
        <div class="entries stack">
          <button @click=${() => this.turnTo('lessons')}>
            ${lessonEntry(lesson)} <span class="about change">${words.changeLesson}</span>
          </button>
        </div>
        <div class="fields">
          ${toggle(words.hideAnswers, hidesAnswers, (on) => this.choose({ hidesAnswers: on }))}
          ${toggle(words.lockAll, locksAll, (on) => this.choose({ locksAll: on, locked: [] }))}
        </div>
        <h3>${words.locks}</h3>
        <fieldset class="fields" ?disabled=${locksAll}>${lesson.lockable.map(lock)}</fieldset>
        ${
          lesson.secret
            ? html`${field(words.group, this.typedGroup, typeGroup)}
                <p class=${refusal ? 'input-error' : 'hint'} role="status">
                  ${refusal || words.groupHint}
                </p>`
            : nothing
        }
      </div>
      <div class="class-code">
        <p>${words.code} <output class="code">${refusal ? '–' : typedCode(config)}</output></p>
        ${primaryButton(words.project, () => this.turnTo('projected'), 'share', refusal !== '')}
      </div>
      <div class="dialog-row">
        ${button(words.worksheet, () => showWorksheet(config), 'print', refusal !== '')}
        ${button(words.key, () => showAnswerKey(config), 'print', refusal !== '')}
        ${button(words.tryIt, tryIt, 'play', refusal !== '')}
      </div>
    `;
  }
}
