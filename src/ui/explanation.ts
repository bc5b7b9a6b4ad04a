/** The layout of every Help tab. */
import { html, type TemplateResult } from 'lit';
import './explanation.css';
import { icon } from './icons.ts';
import { equationBox } from './math/mathml.ts';
import { symbolList, type SymbolTables } from './math/symbol-list.ts';
import { text as mathText } from './math/strings.ts';
import { text } from './strings.ts';

export interface Explanation extends SymbolTables {
  /** Paragraphs with no symbols in them. */
  readonly idea: readonly string[];
  /** Related experiments: their fragments, and what to call each link. */
  readonly links?: Readonly<Record<string, string>>;
  readonly sections?: readonly { readonly title: string; readonly words: string }[];
  /** Groups of formulas, each after the sentence that leads up to it. `math/notation.ts` has the notation. */
  readonly equations: readonly { readonly words: string; readonly formulas: readonly string[] }[];
  readonly limits: readonly string[];
}

export function explanation(parts: Explanation): TemplateResult {
  const { idea, links = {}, sections = [], equations, limits } = parts;
  const allFormulas = equations.flatMap(({ formulas }) => formulas);
  return html`
    ${idea.map((paragraph) => html`<p>${paragraph}</p>`)}
    ${Object.entries(links).map(
      ([fragment, words]) => html`<a class="button" href=${fragment}>${words}${icon('next')}</a>`,
    )}
    ${sections.map(
      ({ title, words }) =>
        html`<h2>${title}</h2>
          <p>${words}</p>`,
    )}
    <h2>${mathText().equationsTitle}</h2>
    ${equations.map(
      ({ words, formulas }) =>
        html`<p>${words}</p>
          ${equationBox(formulas)}`,
    )}
    ${symbolList(allFormulas, parts)}
    <h2>${text().limitsTitle}</h2>
    <ul>
      ${limits.map((limit) => html`<li>${limit}</li>`)}
    </ul>
  `;
}
