import { html, type TemplateResult } from 'lit';
import { text } from './strings.ts';

export function explain(): TemplateResult {
  const words = text().explain;
  return html`
    <p>${words.idea}</p>
    <p>${words.equation}</p>
    <p class="equation">
      <span><var>η</var>″ + 2<var>γη</var>′ +</span>
      <span>[<var>g</var>(1 − Γ cos 2π<var>ft</var>) + <var>σk</var>²/<var>ρ</var>]</span>
      <span><var>k</var> tanh(<var>kh</var>) <var>η</var> = 0</span>
    </p>
    <p>${words.symbols}</p>
    <h2>${words.strobeTitle}</h2>
    <p>${words.strobe}</p>
    <h2>${words.lockTitle}</h2>
    <p>${words.lock}</p>
    <h2>${words.limitsTitle}</h2>
    <ul>
      ${words.limits.map((limit) => html`<li>${limit}</li>`)}
    </ul>
  `;
}
