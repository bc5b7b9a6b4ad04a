/** Marks one question, going from student to student. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { formatNumber, parseNumber, withoutUnit } from '../../../core/numbers.ts';
import { toDigits } from '../../../physics/numerics/scalar.ts';
import { button } from '../../../ui/button.ts';
import { choice } from '../../../ui/controls.ts';
import { keepUnits } from '../../../ui/keep-units.ts';
import { field } from '../../fields.ts';
import { text as lessonText } from '../../lessons/strings.ts';
import { modelAnswer } from '../../lessons/templates.ts';
import { SMALL_ANGLE } from '../../lessons/tolerances.ts';
import { MAX_COMMENT_LENGTH } from '../entries.ts';
import { answerKeyOf } from '../marks/answer-key.ts';
import { describePart, type AutomaticMark } from '../marks/mark.ts';
import { describeScore, toleranceOf, type FinalMark, type Markbook } from '../marks/markbook.ts';
import type { Question } from '../marks/questions.ts';
import { text as marksText } from '../marks/strings.ts';
import type { ViewContext } from './context.ts';
import { text } from './strings.ts';

const SCORES = [0, 0.5, 1];

/** The unit in which the teacher reads and types a tolerance, and how many of that make 1. */
function unitOf({ lesson }: ViewContext, { id, kind }: Question): [unit: string, scale: number] {
  if (kind !== 'number') return ['%', 100];
  return [lesson.pages('').find((page) => page.id === id)!.number!.unit, 1];
}

/** It is empty for a question that has none. */
export function describeTolerance(context: ViewContext, question: Question): string {
  if (question.tolerance === undefined) return '';
  const [unit, scale] = unitOf(context, question);
  return `± ${formatNumber(scale * toleranceOf(context.record, question), 6)} ${unit}`.trim();
}

function toleranceField(context: ViewContext, question: Question): unknown {
  if (question.tolerance === undefined) return nothing;
  const { store, record } = context;
  const [unit, scale] = unitOf(context, question);
  const write = (tolerance: number): string => formatNumber(scale * tolerance, 6);
  const read = (typed: string): number | null => {
    const number = parseNumber(withoutUnit(typed, unit)) ?? NaN;
    return number >= 0 && Number.isFinite(number) ? toDigits(number / scale, 6) : null;
  };
  const set = (typed: string): void =>
    void store.set(record.id, { kind: 'tolerance', page: question.id, tolerance: read(typed) });
  const usual = write(question.tolerance);
  const box = field(text().tolerance(unit), write(toleranceOf(record, question)), set, {
    placeholder: usual,
    tidy: (typed) => write(read(typed) ?? question.tolerance!),
  });
  return html`${keyed(question.id, box)}
    <p class="hint">${text().toleranceInUse(describeTolerance(context, question))}</p>`;
}

export function answerInWords({ isAnswered, isOutdated, words, parts }: AutomaticMark): string {
  if (!isAnswered) return lessonText().unanswered;
  const given = words ?? parts!.map(describePart).join('\n');
  return isOutdated ? `${marksText().outdated}\n${given}` : given;
}

function scoreControls(
  { store, record }: ViewContext,
  uid: string,
  { id }: Question,
  { automatic, teacher, earlier, score }: FinalMark,
  next: () => void,
): TemplateResult {
  const own = { score: teacher?.score ?? null, comment: teacher?.comment ?? '' };
  const set = (changes: Partial<typeof own>): void =>
    void store.mark(record.id, uid, id, { answer: automatic.answer, ...own, ...changes });
  const option = (label: string, value: number | null): TemplateResult =>
    html`<button
      class="button"
      aria-pressed=${own.score === value}
      @click=${() => set({ score: value })}
    >
      ${label}
    </button>`;
  const untouched =
    automatic.score === undefined
      ? describeScore(undefined)
      : text().automatic(formatNumber(automatic.score));
  const onEnter = ({ key, isComposing }: KeyboardEvent): unknown =>
    key === 'Enter' && !isComposing && next();
  return html`${earlier ? html`<p class="warning">${text().changed(describeScore(earlier.score ?? undefined))} ${earlier.comment}</p>` : nothing}
    <div class="dialog-row scores" role="group" aria-label=${text().mark(describeScore(score))}>
      ${SCORES.map((value) => option(formatNumber(value), value))} ${option(untouched, null)}
    </div>
    <div @keydown=${onEnter}>
      ${field(text().comment, own.comment, (comment) => set({ comment }), { maxLength: MAX_COMMENT_LENGTH })}
    </div>`;
}

export function markingPage(context: ViewContext, book: Markbook, index: number): TemplateResult {
  const { lesson, names, state, change } = context;
  const { questions, students } = book;
  const question = questions[index];
  const at = Math.max(
    0,
    students.findIndex(({ student }) => student.uid === state.student),
  );
  const { student, marks } = students[at];
  const go = (steps: number) => (): void =>
    change({ student: students.at((at + steps) % students.length)!.student.uid });
  const left = students.filter((each) => each.marks[index].score === undefined).length;
  const page = answerKeyOf(lesson, student.handIn.group).pages.find(({ id }) => id === question.id);
  const key = page?.number
    ? { ...page, number: { ...page.number, tolerance: toleranceOf(context.record, question) } }
    : page;
  const back = (): void => change({ question: undefined }, `[data-question="${question.id}"]`);
  const headings = Object.fromEntries(questions.map(({ heading }, i) => [i, heading]));
  const isAngle = question.kind === 'rows' && page!.measuring!.quantity === 'angle';
  return html`<div class="marking">
    <div class="stack">
      <div class="dialog-row">
        ${button(text().allMarks, back, 'previous')}
        ${choice(text().question, headings, String(index), (i) => change({ question: questions[+i].id }))}
      </div>
      <p>${keepUnits(question.ask)}</p>
      ${key ? modelAnswer(key) : nothing} ${toleranceField(context, question)}
      ${isAngle ? html`<p class="hint">${text().angles(String(SMALL_ANGLE))}</p>` : nothing}
    </div>
    <div class="stack">
      <h3 tabindex="-1" aria-live="polite">
        ${names.students.get(student.uid)}
        <span class="hint">
          ${text().position(String(at + 1), String(students.length))}${left > 0 ? ` · ${text().toMark(String(left))}` : ''}
        </span>
      </h3>
      <p
        class="given filled"
        tabindex="0"
        .textContent=${answerInWords(marks[index].automatic)}
      ></p>
      ${scoreControls(context, student.uid, question, marks[index], go(1))}
      <div class="dialog-row">
        ${button(text().previous, go(-1), 'previous')} ${button(text().next, go(1), 'next')}
      </div>
    </div>
  </div>`;
}
