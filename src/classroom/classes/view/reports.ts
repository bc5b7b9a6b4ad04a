/**
 * Every student's report, for printing. Browsers have no common way to repeat a heading on each page, so a
 * report is made of blocks that are never split between pages, and each block carries the student's name.
 */
import { html, nothing, render, type TemplateResult } from 'lit';
import { language } from '../../../core/text.ts';
import '../../../ui/dialog/paper.css';
import { tablesOf } from '../../hand-in/tables.ts';
import { rowIdsOf } from '../../notebook/cells.ts';
import '../../paper/paper.css';
import { text as paperText } from '../../paper/strings.ts';
import { grid } from '../../views/grid.ts';
import { lessonOfClass, type ClassRecord } from '../class-record.ts';
import { answerKeyOf, pointsIn } from '../marks/answer-key.ts';
import { describeScore, describeTotal, markbookOf, type StudentMarks } from '../marks/markbook.ts';
import type { Question } from '../marks/questions.ts';
import { text as marksText } from '../marks/strings.ts';
import { answerInWords } from './marking.ts';
import { blocksOf, type Paragraph } from './page-blocks.ts';
import { reportGraph } from './report-graph.ts';
import './reports.css';
import { text } from './strings.ts';

const ROWS_IN_BLOCK = 15;

function report(
  record: ClassRecord,
  questions: readonly Question[],
  marks: StudentMarks,
): TemplateResult {
  const lesson = lessonOfClass(record);
  const { label, group, handIn } = marks.student;
  const block = (heading: string, content: unknown): TemplateResult =>
    html`<section>
      <p class="block-head"><b>${heading}</b><span>${label}</span></p>
      ${content}
    </section>`;
  const written = (heading: string, paragraphs: Paragraph[]): unknown =>
    blocksOf(paragraphs).map((parts, i) =>
      block(
        i === 0 ? heading : text().continued,
        parts.map(({ kind, words }) => html`<p class="typed ${kind}" .textContent=${words}></p>`),
      ),
    );
  const answers = questions.map(({ heading, ask }, i) => {
    const { automatic, teacher, score } = marks.marks[i];
    return written(`${heading} · ${describeScore(score)}`, [
      { kind: '', words: ask },
      { kind: 'answer', words: answerInWords(automatic) },
      { kind: 'comment', words: teacher?.comment ? text().teacherSays(teacher.comment) : '' },
    ]);
  });
  const tables = Object.entries(tablesOf(handIn, lesson)).map(([name, table]) => {
    const key = answerKeyOf(lesson, handIn.group).tables[name];
    const { title } = key.definition;
    const ids = rowIdsOf(table);
    const points = pointsIn(key, table.rows);
    return [
      Array.from({ length: Math.ceil(ids.length / ROWS_IN_BLOCK) }, (_, i) => {
        const from = i * ROWS_IN_BLOCK;
        const rows = ids.slice(from, from + ROWS_IN_BLOCK);
        return block(i === 0 ? title : text().continued, grid(table, { rows, first: from + 1 }));
      }),
      points.length > 1 ? block(text().tabs.graph, reportGraph(key, points)) : nothing,
      table.notes ? written(text().notes, [{ kind: 'answer', words: table.notes }]) : nothing,
    ];
  });
  return html`<article>
    <h3>${lesson.describe().title}</h3>
    <p class="byline">
      <span>${paperText().name} <b>${label}</b>${group && ` · ${text().group(group)}`}</span>
      <span>${new Date(handIn.time).toLocaleDateString(language, { dateStyle: 'long' })}</span>
      <b>${marksText().total} ${describeTotal(marks)}</b>
    </p>
    ${answers} ${tables}
  </article>`;
}

export function removeReports(): void {
  document.querySelector('.class-reports')?.remove();
}

/** They go in the page's own flow, since a browser may ignore page breaks inside a dialog. Only a printer shows them. */
export function layOutReports(record: ClassRecord): void {
  removeReports();
  const sheets = Object.assign(document.createElement('div'), { className: 'class-reports paper' });
  const { questions, students } = markbookOf(record);
  const reports = students.map((marks) => report(record, questions, marks));
  render(reports, sheets);
  document.body.append(sheets);
}
