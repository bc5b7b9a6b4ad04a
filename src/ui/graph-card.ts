/** What every graph has round its plot. */
import { html, nothing, type TemplateResult } from 'lit';
import { decimalMark, formatNumber } from '../core/numbers.ts';
import './graph-card.css';
import { keepUnits } from './keep-units.ts';
import { text } from './strings.ts';

export interface Card {
  readonly title: string;
  /** The graph's one key figure, beside the title. */
  readonly headline: string;
  readonly body: unknown;
  /** Sentences with the rest of its numbers. They stand in for the picture on a screen reader. */
  readonly note: readonly string[];
}

export function card({ title, headline, body, note }: Card): TemplateResult {
  const sentences = keepUnits(note.join(text().betweenSentences));
  return html`<div class="graph" role="group" aria-label=${title}>
    <div class="graph-head">
      <h2>${title}</h2>
      <p class="headline">${keepUnits(headline)}</p>
    </div>
    ${body} ${note.length > 0 ? html`<p class="graph-note">${sentences}</p>` : nothing}
  </div>`;
}

/** To exactly `digits` significant digits: the zeros at the end say how well it was measured. */
export function precise(value: number, digits: number): string {
  const short = formatNumber(value, digits);
  const missing = digits - short.replace(/\D/g, '').replace(/^0+/, '').length;
  if (missing <= 0 || value === 0) return short;
  return short + (short.includes(decimalMark) ? '' : decimalMark) + '0'.repeat(missing);
}
