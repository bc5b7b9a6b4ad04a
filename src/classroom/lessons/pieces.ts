/** What a lesson shows alike on screen and on paper. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Analysis } from '../analysis/chart.ts';
import type { Page, TablePlan } from './lesson.ts';
import { text } from './strings.ts';

export function conclusions(plan: TablePlan, analysis: Analysis | undefined): unknown {
  // The student may have plotted other columns since.
  if (!analysis || analysis.axes.x !== plan.graph.x || analysis.axes.y !== plan.graph.y)
    return nothing;
  const { series } = analysis;
  return series.map(({ label, fit }) => {
    const words = typeof fit === 'object' && plan.conclude?.(fit);
    const named = series.length > 1 || plan.graph.by;
    return words
      ? html`<p class="conclusion">${named ? text().ofSeries(label, words) : words}</p>`
      : nothing;
  });
}

export function modelAnswer({ choices, right, answer }: Page): TemplateResult {
  return html`<p class="answer">
    ${choices ? html`<b>${text().rightChoice(choices[right!])}</b> ` : nothing}${answer}
  </p>`;
}
