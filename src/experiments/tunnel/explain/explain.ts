import { html, type TemplateResult } from 'lit';
import { explanation } from '../../../ui/explanation.ts';
import { text } from './strings.ts';

export function explain(): TemplateResult {
  return explanation({
    ...text(),
    formulas: [
      html`<span>∂<var>u</var>/∂<var>t</var> + (<var>u</var>·∇)<var>u</var> =</span>
        <span>−∇<var>p</var>/<var>ρ</var> + <var>ν</var>∇²<var>u</var>,</span>
        <span>∇·<var>u</var> = 0</span>`,
      html`<span>Re = <var>Uc</var>/<var>ν</var>,</span>
        <span><var>C</var> = <var>F</var> / (½<var>ρU</var>²<var>c</var>),</span>
        <span>St = <var>fc</var>/<var>U</var></span>`,
    ],
  });
}
