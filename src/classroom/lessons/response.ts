/** Where a student answers a page's question. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { asksForAnswer, type NumberQuestion, type Page } from '../../core/lesson.ts';
import { field } from '../fields.ts';
import { readNumber } from './number-answer.ts';
import { text } from './strings.ts';
import type { LessonWork } from './work.ts';

const MAX_NUMBER_LENGTH = 60;

function numberBox(page: Page, number: NumberQuestion, work: LessonWork): TemplateResult {
  const { answer = '', revealed = false } = work.answerTo(page) ?? {};
  const { unit } = number;
  const type = (typed: string): void => work.answer(page, { question: page.ask, answer: typed });
  const isUnreadable = answer.trim() !== '' && readNumber(number, answer) === undefined;
  return html`<fieldset class="number-answer" ?disabled=${revealed}>
    ${field(text().yourNumber(unit), answer, type, { maxLength: MAX_NUMBER_LENGTH })}
    <p class="hint" role="status">
      ${isUnreadable ? (unit ? text().notInUnit(unit) : text().notANumber) : nothing}
    </p>
  </fieldset>`;
}

export function response(page: Page, work: LessonWork): unknown {
  const { ask, choices, number } = page;
  if (!asksForAnswer(page)) return nothing;
  if (number) return numberBox(page, number, work);
  const given = work.answerTo(page);
  if (!choices) {
    return field(
      text().yourAnswer,
      given?.answer ?? '',
      (answer) => work.answer(page, { question: ask, answer }),
      { lines: 3 },
    );
  }
  return html`<div class="choices" role="radiogroup" aria-labelledby="ask">
    ${choices.map(
      (answer, choice) =>
        html`<label class="filled">
          <input
            class="covering"
            type="radio"
            name="choice"
            ?disabled=${given?.revealed === true}
            .checked=${live(given?.choice === choice)}
            @change=${() => work.answer(page, { question: ask, answer, choice })}
          />
          ${answer}
        </label>`,
    )}
  </div>`;
}
