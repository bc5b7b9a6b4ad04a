/** Renders formulas as MathML. `notation.ts` says how they are written. */
import { html, mathml, nothing, type TemplateResult } from 'lit';
import './math.css';
import { parseFormula, type MathNode } from './notation.ts';

/** A browser sets every other single letter in italics. */
const UPRIGHT = /^[dπΔ∂∇]$/;

function symbol(text: string): unknown {
  if (/^Δ./.test(text)) return mathml`<mrow>${symbol('Δ')}${symbol(text.slice(1))}</mrow>`;
  return mathml`<mi mathvariant=${UPRIGHT.test(text) ? 'normal' : nothing}>${text}</mi>`;
}

function render(node: MathNode): unknown {
  const children = 'children' in node ? node.children.map(render) : [];
  switch (node.kind) {
    case 'number':
      return mathml`<mn>${node.text}</mn>`;
    case 'symbol':
      return symbol(node.text);
    case 'function':
      // U+2061 is invisible, and tells a screen reader that a function is applied.
      return mathml`<mspace width="0.17em"></mspace><mi>${node.text}</mi><mo rspace="0.12em">&#x2061;</mo>`;
    case 'operator':
      return mathml`<mo form=${node.form} stretchy="false">${node.text}</mo>`;
    case 'row': {
      if (!node.brackets) return mathml`<mrow>${children}</mrow>`;
      // Chromium leaves a wide gap round a bracket that could stretch but does not.
      const tall = node.children.some(({ kind }) => kind === 'fraction');
      const bracket = (sign: string): unknown => mathml`<mo stretchy=${tall}>${sign}</mo>`;
      return mathml`<mrow>${bracket(node.brackets[0])}${children}${bracket(node.brackets[1])}</mrow>`;
    }
    case 'fraction':
      return mathml`<mfrac>${children}</mfrac>`;
    case 'power':
      return mathml`<msup>${children}</msup>`;
    case 'subscript':
      return mathml`<msub>${children}</msub>`;
    case 'root':
      return mathml`<msqrt>${children}</msqrt>`;
  }
}

/** A symbol or a short formula, within a line of text. */
export function inlineMath(formula: string): TemplateResult {
  return html`<math>${parseFormula(formula).map(render)}</math>`;
}

/** Formulas in a box, each on a line of its own. No browser breaks a `<math>`, so each part has its own. */
export function equationBox(formulas: readonly string[]): TemplateResult {
  const part = (node: MathNode): TemplateResult =>
    html`<math displaystyle="true">${render(node)}</math>`;
  return html`<div class="equation filled">
    ${formulas.map((formula) => html`<div>${parseFormula(formula).map(part)}</div>`)}
  </div>`;
}
