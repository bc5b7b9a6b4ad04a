/** The grid of students and questions. */
import { html, nothing, type TemplateResult } from 'lit';
import { decimalMark, formatNumber } from '../../../core/numbers.ts';
import { offerFile } from '../../../platform/files.ts';
import { button } from '../../../ui/button.ts';
import { csvFile } from '../../csv/write.ts';
import { scrollingTable } from '../../views/grid.ts';
import {
  markbookOf,
  marksTable,
  type FinalMark,
  type Markbook,
  type StudentMarks,
} from '../marks/markbook.ts';
import type { Question } from '../marks/questions.ts';
import { text as marksText } from '../marks/strings.ts';
import type { ViewContext } from './context.ts';
import { describeTolerance, markingPage } from './marking.ts';
import { text } from './strings.ts';

/** The cell's class, and what it shows. */
function signOf({ score, automatic }: FinalMark): [string, string] {
  if (score === undefined) return ['unmarked', '?'];
  if (score === 1) return ['right', '✓'];
  if (score > 0) return ['partly', formatNumber(score)];
  return automatic.isAnswered ? ['wrong', '✗'] : ['blank', '–'];
}

function marksGrid(context: ViewContext, { questions, students }: Markbook): TemplateResult {
  const { names, record, change } = context;
  const open = (question: number, student?: string) => (): void =>
    change({ question, student }, '.marking h3');
  const heading = (question: Question, i: number): TemplateResult => {
    const first = students.find(({ marks }) => marks[i].score === undefined);
    return html`<th scope="col">
      <button data-question=${question.id} @click=${open(question.id, first?.student.uid)}>
        ${question.heading}<span class="unit">${describeTolerance(context, question)}</span>
      </button>
    </th>`;
  };
  // The keyboard reaches a cell through its column's heading, which saves hundreds of tab stops.
  const line = ({ student, marks, total, unmarked }: StudentMarks): TemplateResult =>
    html`<tr>
      <th scope="row" .textContent=${names.students.get(student.uid)!}></th>
      ${marks.map((mark, i) => {
        const [name, sign] = signOf(mark);
        return html`<td class=${name} @click=${open(questions[i].id, student.uid)}>
          ${sign}${mark.teacher ? '*' : ''}
        </td>`;
      })}
      <td class="total">
        ${formatNumber(total, 5)}${unmarked > 0 ? html`<span class="unit">${text().toMark(String(unmarked))}</span>` : nothing}
      </td>
    </tr>`;
  const headings = [
    html`<th scope="col">${marksText().name}</th>`,
    questions.map(heading),
    html`<th scope="col">
      ${marksText().total}<span class="unit">${text().outOf(String(questions.length))}</span>
    </th>`,
  ];
  const save = (): unknown => offerFile(csvFile(marksTable(record), decimalMark === ','));
  return html`<div class="markbook">
    <div class="dialog-row">
      ${button(text().exportMarks, save, 'file')}
      ${button(text().printReports, () => print(), 'print')}
    </div>
    ${scrollingTable('grid', headings, students.map(line), false)}
    <p class="hint">${text().signs}</p>
  </div>`;
}

export function marksTab(context: ViewContext): TemplateResult {
  const { questions, students } = markbookOf(context.record);
  const byUid = new Map(students.map((each) => [each.student.uid, each]));
  const listed = Array.from(context.names.students.keys(), (uid) => byUid.get(uid)!);
  const book = { questions, students: listed };
  const index = questions.findIndex(({ id }) => id === context.state.question);
  return index < 0 ? marksGrid(context, book) : markingPage(context, book, index);
}
