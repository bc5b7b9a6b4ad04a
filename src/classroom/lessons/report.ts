import { html } from 'lit';
import type { Table } from '../notebook/format.ts';
import type { Notebook } from '../notebook/notebook.ts';
import { showReport } from '../paper/report.ts';
import { LESSONS } from './lessons.ts';
import { conclusions, question } from './pieces.ts';
import { text } from './strings.ts';
import { answerId, ownerOf } from './tables.ts';

/** A report with the lesson's conclusions, and all its questions, answered or not. */
export function showLessonReport(notebook: Notebook, id: string): void {
  const { number, group } = ownerOf(notebook.tables.get(id)!);
  const lesson = LESSONS.find((each) => each.number === number);
  if (!lesson) return showReport(notebook, id);
  const plans = Object.values(lesson.tables());
  const questions = (tables: readonly Table[]): unknown =>
    lesson.pages(group).map((page, at) => {
      const given = tables.map(({ answers }) => answers[answerId(at)]).find(Boolean);
      const answer = html`<p
        class="answer typed"
        .textContent=${given?.answer || text().unanswered}
      ></p>`;
      return page.kind === 'measure'
        ? undefined
        : question({ ...page, ask: given?.question ?? page.ask }, at, answer);
    });
  showReport(notebook, id, {
    underGraph: (analysis) => plans.map((plan) => conclusions(plan, analysis)),
    last: questions,
  });
}
