/** The layout of every "What is going on?". */
import { html, type TemplateResult } from 'lit';
import { icon } from './icons.ts';
import { text } from './strings.ts';

export interface Explanation {
  /** A paragraph with no symbols in it. */
  readonly idea: string;
  /** Other experiments that throw light on it: their fragments, and what to call each link. */
  readonly links?: Readonly<Record<string, string>>;
  /** The sentence that leads up to the formulas. */
  readonly equation: string;
  /** One to a line. A line breaks only between its `<span>`s. */
  readonly formulas: readonly TemplateResult[];
  readonly symbols: string;
  readonly sections?: readonly { readonly title: string; readonly words: string }[];
  readonly limits: readonly string[];
}

export function explanation(parts: Explanation): TemplateResult {
  const { idea, links = {}, equation, formulas, symbols, sections = [], limits } = parts;
  return html`
    <p>${idea}</p>
    ${Object.entries(links).map(
      ([fragment, words]) => html`<a class="button" href=${fragment}>${words}${icon('next')}</a>`,
    )}
    <p>${equation}</p>
    ${formulas.map((formula) => html`<p class="equation filled">${formula}</p>`)}
    <p>${symbols}</p>
    ${sections.map(
      ({ title, words }) =>
        html`<h2>${title}</h2>
          <p>${words}</p>`,
    )}
    <h2>${text().limitsTitle}</h2>
    <ul>
      ${limits.map((limit) => html`<li>${limit}</li>`)}
    </ul>
  `;
}
