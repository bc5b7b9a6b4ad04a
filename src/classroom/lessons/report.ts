import { html, type TemplateResult } from 'lit';
import { asksForAnswer } from '../../core/lesson.ts';
import type { Table } from '../../core/table.ts';
import type { Notebook } from '../notebook/notebook.ts';
import { showReport } from '../paper/report.ts';
import { findLesson, receivedLesson } from '../activities/find.ts';
import { conclusions, question, showsErrors } from './templates.ts';
import { text } from './strings.ts';
import { answerId, ownerOf } from './tables.ts';

function typed(answer: string | undefined): TemplateResult {
  return html`<p class="answer typed" .textContent=${answer || text().unanswered}></p>`;
}

/** A report with the lesson's conclusions, and all its questions, answered or not. */
export function showLessonReport(notebook: Notebook, id: string): void {
  const { key, group } = ownerOf(notebook.tables.get(id)!);
  const lesson = receivedLesson(key) ?? findLesson(key);
  if (!lesson) return showReport(notebook, id);
  const plans = Object.values(lesson.tables());
  const questions = (tables: readonly Table[]): unknown => {
    const answers = new Map(tables.toReversed().flatMap((table) => Object.entries(table.answers)));
    const pages = lesson.pages(group);
    const asked = pages.map((page, at) => {
      const given = answers.get(answerId(page));
      return !asksForAnswer(page)
        ? undefined
        : question({ ...page, ask: given?.question ?? page.ask }, at, typed(given?.answer));
    });
    // An answer outlasts the removal of its page from the lesson.
    for (const page of pages) answers.delete(answerId(page));
    const others = [...answers.values()].map(
      (given) =>
        html`<section class="question stack">
          <p>${given.question}</p>
          ${typed(given.answer)}
        </section>`,
    );
    return [asked, others];
  };
  const plain = !showsErrors(lesson);
  showReport(notebook, id, {
    plain,
    underGraph: (analysis) => plans.map((plan) => conclusions(plan, analysis, plain)),
    last: questions,
  });
}
