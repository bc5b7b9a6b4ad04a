/** The lessons, for a teacher to choose from. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Lesson } from '../../core/lesson.ts';
import { EASIEST_FIRST } from '../lessons/lessons.ts';
import { text } from '../lessons/strings.ts';
import { ageAndDuration } from '../lessons/templates.ts';

/** The inside of a lesson's button, in a list of class `entries`. */
export function lessonEntry(lesson: Lesson): TemplateResult {
  const { title, about } = lesson.describe();
  return html`<span class="number">${lesson.number}</span> <span class="title">${title}</span>
    <span class="about">${about} <b class="quantity">${ageAndDuration(lesson)}</b></span>`;
}

/** Every lesson's entry, under a heading for each age. */
export function lessonsByAge(entry: (lesson: Lesson) => unknown): unknown {
  return EASIEST_FIRST.map((lesson, i) => [
    lesson.age === EASIEST_FIRST[i - 1]?.age
      ? nothing
      : html`<h3>${text().fromAge(String(lesson.age))}</h3>`,
    entry(lesson),
  ]);
}

export function lessonList(choose: (lesson: Lesson, event: Event) => void): TemplateResult {
  return html`<div class="entries stack">
    ${lessonsByAge(
      (lesson) =>
        html`<button @click=${(event: Event) => choose(lesson, event)}>
          ${lessonEntry(lesson)}
        </button>`,
    )}
  </div>`;
}
