/** Templates that a lesson uses both on screen and on paper. */
import { html, nothing, type TemplateResult } from 'lit';
import { join } from 'lit/directives/join.js';
import { formatNumber, formatSigned } from '../../core/numbers.ts';
import { formatPrecise } from '../../ui/graph-card.ts';
import { keepUnits } from '../../ui/keep-units.ts';
import { inlineMath } from '../../ui/math/mathml.ts';
import type { Analysis } from '../analysis/chart.ts';
import { withError } from '../analysis/estimate.ts';
import type { Lesson, Page, TableDefinition } from '../../core/lesson.ts';
import { text } from './strings.ts';

export function ageAndDuration({ age, minutes }: Pick<Lesson, 'age' | 'minutes'>): string {
  return text().ageAndDuration(String(age), String(minutes));
}

/** Years: younger students have not met standard errors, intercepts or residuals. */
const AGE_FOR_ERRORS = 15;

export function showsErrors({ age }: Lesson): boolean {
  return age >= AGE_FOR_ERRORS;
}

/** `plain` values are written without their errors. */
export function conclusions(
  definition: TableDefinition,
  analysis: Analysis | undefined,
  plain: boolean = false,
): unknown {
  // The student may have plotted other columns since.
  if (!analysis || analysis.axes.x !== definition.graph.x || analysis.axes.y !== definition.graph.y)
    return nothing;
  const { series } = analysis;
  return series.map(({ label, fit }) => {
    const words =
      typeof fit === 'object' &&
      definition.conclude?.(fit, plain ? ([value]) => formatPrecise(value, 3) : withError);
    const named = series.length > 1 || definition.graph.by;
    return words
      ? html`<p class="conclusion">${named ? text().ofSeries(label, words) : words}</p>`
      : nothing;
  });
}

/** A printed question, with its page's number. */
export function question(page: Page, at: number, under: unknown): TemplateResult {
  return html`<section class="question stack">
    <p class="typed-lines"><b>${at + 1}. ${text().kinds[page.kind]}</b> ${questionText(page)}</p>
    ${under}
  </section>`;
}

/** The right choice, or the right number with its tolerance. It is empty if the page has neither. */
export function rightAnswer({ choices, right, number }: Page): string {
  if (number?.value === undefined) return (right !== undefined && choices?.[right]) || '';
  const margin = number.tolerance > 0 ? ` ± ${formatNumber(number.tolerance, 6)}` : '';
  return `${formatSigned(number.value, 12)}${margin} ${number.unit}`.trim();
}

/** The page's question, with its equation in MathML. */
export function questionText({ ask, equation }: Page): unknown {
  if (!equation) return keepUnits(ask);
  return join(ask.split(equation.plain).map(keepUnits), inlineMath(equation.notation));
}

export function modelAnswer(page: Page): unknown {
  const [right, { answer }] = [rightAnswer(page), page];
  if (!right && !answer) return nothing;
  return html`<p class="answer">
    ${right ? html`<b>${text().rightChoice(right)}</b> ` : nothing}${answer}
  </p>`;
}
