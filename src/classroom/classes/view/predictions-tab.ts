/** How the class answered each prediction, and each other choice. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Page } from '../../../core/lesson.ts';
import { button } from '../../../ui/button.ts';
import { inlineStyle } from '../../../ui/inline-style.ts';
import { keepUnits } from '../../../ui/keep-units.ts';
import { text as lessonText } from '../../lessons/strings.ts';
import { modelAnswer, rightAnswer } from '../../lessons/templates.ts';
import { tallyOf } from '../marks/tally.ts';
import type { ViewContext } from './context.ts';
import { text } from './strings.ts';

/** Of answers that were typed, only the commonest are listed. */
const MOST_ANSWERS = 8;

export function isPolled({ kind, choices }: Page): boolean {
  return kind === 'predict' || choices !== undefined;
}

function poll({ lesson, record, state, change }: ViewContext, page: Page, at: number): unknown {
  const { students } = record;
  const { answers, unanswered, isRightByGroup } = tallyOf(lesson, students, page);
  const isRevealed = state.revealed.includes(page.id);
  const key = isRightByGroup ? { ...page, right: undefined } : page;
  const listed = page.choices ? answers : answers.slice(0, MOST_ANSWERS);
  const others = answers.slice(listed.length).reduce((sum, { count }) => sum + count, 0);
  const bars = listed.map(({ words, count }, i) => {
    const isRight = isRevealed && i === key.right;
    return html`<li
      class=${isRight ? 'right' : ''}
      .style=${inlineStyle({ '--share': `${(100 * count) / students.length}%` })}
    >
      <span .textContent=${isRight ? `✓ ${words}` : words}></span><b>${count}</b>
    </li>`;
  });
  const toggle = (): void =>
    change({
      revealed: isRevealed
        ? state.revealed.filter((id) => id !== page.id)
        : [...state.revealed, page.id],
    });
  const hasAnswer = isRightByGroup || page.answer || rightAnswer(page);
  return html`<section class="poll stack">
    <h3>${at + 1}. ${lessonText().kinds[page.kind]}</h3>
    <p>${keepUnits(page.ask)}</p>
    <ul class="stack">
      ${bars}
    </ul>
    ${others > 0 ? html`<p class="hint">${text().otherAnswers(String(others))}</p>` : nothing}
    ${unanswered > 0 ? html`<p class="hint">${text().unanswered(String(unanswered))}</p>` : nothing}
    ${hasAnswer ? button(isRevealed ? text().hideAnswer : text().showAnswer, toggle) : nothing}
    <div class="stack" aria-live="polite">
      ${isRevealed && isRightByGroup ? html`<p>${text().rightByGroup}</p>` : nothing}
      ${isRevealed ? modelAnswer(key) : nothing}
    </div>
  </section>`;
}

export function predictionsTab(context: ViewContext): TemplateResult {
  const pages = context.lesson.pages(context.record.students[0].handIn.group);
  return html`<div class="polls">
    ${pages.map((page, at) => (isPolled(page) ? poll(context, page, at) : nothing))}
  </div>`;
}
