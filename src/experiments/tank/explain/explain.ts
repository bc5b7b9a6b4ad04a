import { html, type TemplateResult } from 'lit';
import { explanation } from '../../../ui/explanation.ts';
import { text } from './strings.ts';

export function explain(): TemplateResult {
  return explanation({
    ...text(),
    formulas: [
      html`<span><var>v</var> = <var>f</var><var>λ</var></span>`,
      html`<span><var>v</var>² = (<var>gλ</var>/2π + 2π<var>σ</var>/<var>ρλ</var>)</span>
        <span>× tanh(2π<var>h</var>/<var>λ</var>)</span>`,
    ],
  });
}
