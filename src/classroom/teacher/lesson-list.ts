/** The lessons, for a teacher to choose from. */
import { html, type TemplateResult } from 'lit';
import type { Lesson } from '../../core/lesson.ts';
import { EASIEST_FIRST } from '../lessons/lessons.ts';
import { ageAndDuration } from '../lessons/templates.ts';

/** The inside of a lesson's button, in a list of class `entries`. */
export function lessonEntry(lesson: Lesson): TemplateResult {
  const { title, about } = lesson.describe();
  return html`<span class="number">${lesson.number}</span> <span class="title">${title}</span>
    <span class="about">${about} <b class="quantity">${ageAndDuration(lesson)}</b></span>`;
}

export function lessonList(choose: (lesson: Lesson, event: Event) => void): TemplateResult {
  return html`<div class="entries stack">
    ${EASIEST_FIRST.map(
      (lesson) =>
        html`<button @click=${(event: Event) => choose(lesson, event)}>
          ${lessonEntry(lesson)}
        </button>`,
    )}
  </div>`;
}
