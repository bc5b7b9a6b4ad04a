import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { LabApi } from '../../core/lab-api.ts';
import { Dialog, type DialogLayout } from '../../ui/dialog/dialog.ts';
import { field } from '../fields.ts';
import type { Lesson } from '../../core/lesson.ts';
import { EASIEST_FIRST } from './lessons.ts';
import type { LessonRequest } from './request.ts';
import { playLesson } from './start.ts';
import { text } from './strings.ts';
import { ageAndDuration } from './templates.ts';
import './lesson.css';
import { isLessonNumber, defaultConfig, readCode } from './config.ts';

/** The list of lessons, and the box for a teacher's code. */
@customElement('minamo-lessons')
export class LessonsDialog extends Dialog {
  lab!: LabApi;

  private code = '';
  private problem = '';

  protected layout(): DialogLayout {
    const entry = (lesson: Lesson): unknown =>
      html`<button @click=${() => this.start({ config: defaultConfig(lesson), keepsLocks: true })}>
        <span class="title">${lesson.describe().title}</span>
        <span class="about">${lesson.describe().about}</span>
        <span class="about level">
          ${ageAndDuration(lesson)}
          <span class="lesson-code">${text().code(String(lesson.number))}</span>
        </span>
      </button>`;
    return {
      name: 'lessons',
      title: text().lessons,
      body: html`<form class="dialog-row" @submit=${this.enter}>
          ${field(text().teachersCode, this.code, (typed) => (this.code = typed))}
          <button class="button primary">${text().open}</button>
        </form>
        <div role="alert">
          ${this.problem ? html`<p class="warning">${this.problem}</p>` : nothing}
        </div>
        <div class="entries stack">${EASIEST_FIRST.map(entry)}</div>`,
    };
  }

  private start(request: LessonRequest): void {
    this.close();
    playLesson(this.lab, request);
  }

  private readonly enter = (event: Event): void => {
    event.preventDefault();
    try {
      this.start({ config: readCode(this.code), keepsLocks: isLessonNumber(this.code) });
    } catch (error) {
      this.problem = (error as Error).message;
      this.requestUpdate();
    }
  };
}
