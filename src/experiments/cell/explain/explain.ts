import { html, type TemplateResult } from 'lit';
import { explanation } from '../../../ui/explanation.ts';
import { text } from './strings.ts';

export function explain(): TemplateResult {
  const words = text();
  return explanation({
    ...words,
    links: { '#/swing': words.toSwing, '#/dish': words.toDish },
    formulas: [
      html`<span><var>η</var> = <var>x</var>(<var>t</var>)</span>
        <span
          >J<sub><var>m</var></sub
          >(<var>kr</var>) cos <var>mθ</var></span
        >`,
      html`<span><var>x</var>″ + 2<var>γx</var>′ +</span>
        <span>[Ω² + <var>D</var> <var>a</var>(<var>t</var>)] <var>x</var> = <var>N</var></span>`,
    ],
  });
}
