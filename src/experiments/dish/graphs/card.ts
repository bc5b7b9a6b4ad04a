import { html, nothing, type TemplateResult } from 'lit';

export interface Card {
  readonly title: string;
  /** The graph's one key figure, beside the title. */
  readonly headline: string;
  readonly body: unknown;
  /** The rest of its numbers, in words. They stand in for the picture on a screen reader. */
  readonly note?: string;
}

export function card({ title, headline, body, note }: Card): TemplateResult {
  return html`<section class="graph" aria-label=${title}>
    <div class="graph-head">
      <h2>${title}</h2>
      <p class="headline">${headline}</p>
    </div>
    ${body} ${note === undefined ? nothing : html`<p class="graph-note">${note}</p>`}
  </section>`;
}
