/** What every graph has round its plot. */
import { html, nothing, type TemplateResult } from 'lit';
import { decimalMark, formatNumber } from '../core/numbers.ts';
import { toDigits } from '../physics/numerics/scalar.ts';
import './graph-card.css';
import type { Ink } from '../render/inks.ts';
import { inlineStyle } from './inline-style.ts';
import { keepUnits } from './keep-units.ts';
import type { Series } from './plot-figure.ts';
import { decade, tickLabel } from './plot-scales.ts';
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

/** Formats to exactly `digits` significant digits: the zeros at the end say how well it was measured. */
export function formatPrecise(value: number, digits: number): string {
  const short = formatNumber(value, digits);
  const missing = digits - short.replace(/\D/g, '').replace(/^0+/, '').length;
  if (missing <= 0 || value === 0) return short;
  return short + (short.includes(decimalMark) ? '' : decimalMark) + '0'.repeat(missing);
}

/** Formats to three digits by default, with a power of ten if the value is very large or very small. */
export function formatCompact(value: number, digits: number = 3): string {
  const exponent = Math.floor(Math.log10(Math.abs(toDigits(value, digits))));
  if (!(exponent < -3 || exponent > 4) || value === 0) return tickLabel(toDigits(value, digits));
  const lead = tickLabel(toDigits(value / decade(exponent), digits));
  return lead === '1'
    ? tickLabel(decade(exponent))
    : `${lead}\u00a0×\u00a0${tickLabel(decade(exponent))}`;
}

export interface LegendEntry {
  readonly label: string;
  readonly ink: Ink;
  readonly style?: Series['style'];
}

/** Says which line is which. */
export function plotLegend(entries: readonly LegendEntry[]): TemplateResult {
  return html`<span class="key">
    ${entries.map(
      ({ label, ink, style = 'line' }) =>
        html`<span class=${style} .style=${inlineStyle({ '--ink': `var(--${ink})` })}
          >${label}</span
        >`,
    )}
  </span>`;
}
