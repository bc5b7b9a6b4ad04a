/** What every graph has round its plot. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import { decimalMark, formatNumber } from '../core/numbers.ts';
import { toDigits } from '../physics/numerics/scalar.ts';
import './graph-card.css';
import { closeButton, enlargeButton, playButton } from './graph/frame.ts';
import { keepUnits } from './keep-units.ts';
import { dashOf, hasMarkers, markerPath, SIZES, type Look } from './plot-looks.ts';
import { decade, tickLabel } from './plot-scales.ts';
import { text } from './strings.ts';

export interface Card {
  readonly title: string;
  /** The graph's one key figure, beside the title. */
  readonly headline: string;
  readonly body: unknown;
  /** Sentences with the rest of its numbers. They stand in for the picture on a screen reader. */
  readonly note: readonly string[];
  /** Says what to do in the picture. It is left out while the enlarged graph covers that. */
  readonly how?: string;
}

interface UntitledGraph {
  readonly title: string;
  readonly headline?: string;
  readonly body: unknown;
  readonly foot?: unknown;
  readonly after?: unknown;
  /** Whether it follows the running experiment. */
  readonly isLive?: boolean;
}

function head(title: string, headline: string): TemplateResult {
  return html`<div class="graph-words">
    <h2>${title}</h2>
    <p class="headline">${keepUnits(headline)}</p>
  </div>`;
}

export function card({ title, headline, body, note, how }: Card): TemplateResult {
  const sentences = keepUnits(note.join(text().betweenSentences));
  const advice = how && html`<span class="picture-note">${text().betweenSentences}${how}</span>`;
  return html`<minamo-graph class="graph" role="group" aria-label=${title}>
    <div class="graph-head">
      ${head(title, headline)}${enlargeButton()}${playButton()}${closeButton()}
    </div>
    ${body} ${note.length > 0 ? html`<p class="graph-note">${sentences}${advice}</p>` : nothing}
  </minamo-graph>`;
}

/** A graph that shows its title only while it is enlarged. `foot` goes beside its Enlarge button. */
export function untitledGraph(
  className: string,
  { title, headline = '', body, foot, after, isLive }: UntitledGraph,
): TemplateResult {
  return html`<minamo-graph class=${className} role="group" aria-label=${title}>
    <div class="graph-head when-enlarged">
      ${head(title, headline)}${isLive ? playButton() : nothing}${closeButton()}
    </div>
    ${body}
    <div class="graph-foot">
      ${enlargeButton()}
      <div>${foot}</div>
    </div>
    ${after}
  </minamo-graph>`;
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

export interface LegendEntry extends Look {
  readonly label: string;
}

/** A sample of a series. Markers that have a `dash` are drawn on that line. */
export function swatch(look: Look): TemplateResult {
  const { ink, style = 'line', marker = 'circle', dash } = look;
  const markers = hasMarkers(look);
  const width = markers && !dash ? 12 : 32;
  const line = svg`<path d="M0 6h${width}" stroke="currentColor"
    stroke-width=${SIZES[markers ? 'thin' : style]} stroke-dasharray=${dashOf(look).join(' ') || nothing} />`;
  // A marker is at the end of its line, so that the whole dash pattern shows.
  const mark = svg`<path d=${markerPath(marker, width - 6, 6, SIZES.marks)} fill="currentColor" />`;
  return html`<svg
    class="swatch"
    viewBox="0 0 ${width} 12"
    color="var(--${ink})"
    aria-hidden="true"
  >
    ${!markers || dash ? line : nothing}${markers ? mark : nothing}
  </svg>`;
}

/** Says which line is which. */
export function plotLegend(entries: readonly LegendEntry[]): TemplateResult {
  return html`<span class="key">
    ${entries.map((entry) => html`<span>${swatch(entry)}${entry.label}</span>`)}
  </span>`;
}
