import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { LabApi } from '../../core/lab-api.ts';
import type { Lesson } from '../../core/lesson.ts';
import { TranslatedError } from '../../core/text.ts';
import { currentStudent } from '../../platform/student.ts';
import { button } from '../../ui/button.ts';
import { Dialog, type DialogLayout } from '../../ui/dialog/dialog.ts';
import { fileButton } from '../../ui/file-button.ts';
import type { Activity } from '../activities/activity.ts';
import { fragmentIn, holdsPacket, openReceived, receiveActivity } from '../activities/receive.ts';
import { keepReceived, receivedActivities, removeReceived } from '../activities/received.ts';
import { field } from '../fields.ts';
import { lessonsByAge } from '../teacher/lesson-list.ts';
import { TeacherDialog } from '../teacher/teacher-dialog.ts';
import { PACKET_FILES, packetsInFile } from '../transfer/packet-file.ts';
import '../transfer/scanner.ts';
import { isLessonNumber, defaultConfig, readCode } from './config.ts';
import './lessons-dialog.css';
import { EASIEST_FIRST, pictureOf } from './lessons.ts';
import type { LessonRequest } from './request.ts';
import { savedLesson } from './saved.ts';
import { playLesson } from './start.ts';
import { text } from './strings.ts';
import { ageAndDuration } from './templates.ts';

/** The list of lessons and received activities, and the ways to take in what a teacher hands out. */
@customElement('minamo-lessons')
export class LessonsDialog extends Dialog {
  lab!: LabApi;

  @state() private problem: Error | undefined;
  @state() private scanning = false;
  /** Those that can be put back, for as long as the dialog is open. */
  @state() private removed: readonly Activity[] = [];
  private code = '';

  protected layout(): DialogLayout {
    const problem = html`<div role="alert">
      ${this.problem ? html`<p class="warning">${this.problem.message}</p>` : nothing}
    </div>`;
    const openFile = fileButton('file', text().openFile, PACKET_FILES, ([file]) =>
      this.report(packetsInFile(file).then((packets) => this.take(packets.join('\n')))),
    );
    if (this.scanning) {
      return {
        name: 'lessons',
        title: text().scanTitle,
        back: () => this.scan(false),
        body: html`<minamo-scanner .onRead=${this.scanned}></minamo-scanner>${problem}${openFile}`,
      };
    }
    return {
      name: 'lessons',
      title: text().lessons,
      after: button(text().forTeachers, this.showTeacher, 'board'),
      body: html`<p>${text().welcome}</p>
        <div class="from-teacher">
          <form class="dialog-row" @submit=${this.enter}>
            ${field(text().teachersCode, this.code, (typed) => (this.code = typed))}
            <button class="button">${text().open}</button>
          </form>
          <div class="dialog-row">
            ${button(text().scan, () => this.scan(true), 'picture')}${openFile}
          </div>
        </div>
        ${problem} ${this.activities()}
        <div class="entries lesson-list">${lessonsByAge((lesson) => this.entry(lesson))}</div>`,
    };
  }

  private entry(lesson: Lesson): unknown {
    const { title, about } = lesson.describe();
    const suggestion = lesson === EASIEST_FIRST[0] ? text().startHere : '';
    const badge = savedLesson(currentStudent(), lesson) ? text().started : suggestion;
    return html`<button
      @click=${() => this.start({ config: defaultConfig(lesson), keepsLocks: true })}
    >
      <img src=${pictureOf(lesson)} alt="" width="96" height="96" />
      <span class="title">${title}</span>
      <span class="about">${about}</span>
      <span class="about level">
        ${text().withCode(ageAndDuration(lesson), lesson.key)}
        ${badge ? html`<span class="badge">${badge}</span>` : nothing}
      </span>
    </button>`;
  }

  private activities(): unknown {
    const received = receivedActivities();
    if (received.length + this.removed.length === 0) return nothing;
    const row = (activity: Activity): unknown => {
      const { id, title, about } = activity;
      const open = async (): Promise<void> =>
        this.start({ config: defaultConfig(await openReceived(id)) });
      const remove = (): void => {
        removeReceived(id);
        this.removed = [...this.removed, activity];
        void this.updateComplete.then(() =>
          this.querySelector<HTMLElement>('.removed:last-of-type button')!.focus(),
        );
      };
      return html`<div class="received">
        <div class="entries stack">
          <button @click=${() => this.report(open())}>
            <span class="title">${title}</span>
            ${about ? html`<span class="about">${about}</span>` : nothing}
            <span class="about level">${ageAndDuration(activity)}</span>
          </button>
        </div>
        <button class="button" aria-label=${text().removeNamed(title)} @click=${remove}>
          ${text().remove}
        </button>
      </div>`;
    };
    const removedRow = (activity: Activity): unknown => {
      const undo = (): void => {
        keepReceived(activity);
        this.removed = this.removed.filter((each) => each !== activity);
        this.open();
      };
      return html`<section class="received removed">
        <p class="hint">${text().removed(activity.title)}</p>
        ${button(text().undo, undo, 'undo')}
      </section>`;
    };
    return html`<h3>${text().fromTeacher}</h3>
      ${received.map(row)}${this.removed.map(removedRow)}`;
  }

  private readonly showTeacher = (): void => {
    this.close();
    Object.assign(new TeacherDialog(), { lab: this.lab }).open();
  };

  private scan(on: boolean): void {
    [this.scanning, this.problem] = [on, undefined];
    this.open();
  }

  private start(request: LessonRequest, opened?: (lab: LabApi) => void): void {
    this.close();
    playLesson(this.lab, request, opened);
  }

  private report(work: Promise<void>): void {
    this.problem = undefined;
    work.catch((error: Error) => (this.problem = error));
  }

  /** Opens an activity, a link or a lesson's code. Of a link it uses only the fragment. */
  private async take(message: string): Promise<void> {
    if (holdsPacket(message)) {
      const { lesson, announce } = await receiveActivity(message);
      return this.start({ config: defaultConfig(lesson) }, announce);
    }
    const fragment = fragmentIn(message);
    if (fragment) {
      this.close();
      return location.assign(fragment);
    }
    if (this.scanning || message.includes('://'))
      throw new TranslatedError(() => text().foreignCode);
    this.start({ config: readCode(message), keepsLocks: isLessonNumber(message) });
  }

  private readonly scanned = (message: string): void => this.report(this.take(message));

  private readonly enter = (event: Event): void => {
    event.preventDefault();
    this.report(this.take(this.code));
  };
}
