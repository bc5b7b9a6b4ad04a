import { html, type TemplateResult } from 'lit';
import { explanation } from '../../../ui/explanation.ts';
import { text } from './strings.ts';

export function explain(): TemplateResult {
  const words = text();
  return explanation({
    ...words,
    links: { '#/dish': words.toDish },
    formulas: [
      html`<span>∂<var>η</var>/∂<var>t</var> = −<var>γη</var> +</span>
        <span><var>Dφ</var> + <var>N</var><sub>η</sub></span>`,
      html`<span>∂<var>φ</var>/∂<var>t</var> = −<var>γφ</var> −</span>
        <span
          >[<var>g</var> + <var>a</var>(<var>t</var>) + <var>σk</var>²/<var>ρ</var> −
          <var>γ</var>²/<var>D</var>] <var>η</var> + <var>N</var><sub>φ</sub></span
        >`,
    ],
  });
}
