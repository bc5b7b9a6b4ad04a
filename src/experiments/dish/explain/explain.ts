import { html, type TemplateResult } from 'lit';
import { explanation } from '../../../ui/explanation.ts';
import { text } from './strings.ts';

export function explain(): TemplateResult {
  const words = text();
  return explanation({
    ...words,
    links: { '#/swing': words.toSwing },
    formulas: [
      html`<span><var>η</var>″ + 2<var>γη</var>′ +</span>
        <span>[<var>g</var>(1 − Γ cos 2π<var>ft</var>) + <var>σk</var>²/<var>ρ</var>]</span>
        <span><var>k</var> tanh(<var>kh</var>) <var>η</var> = 0</span>`,
    ],
    sections: [
      { title: words.strobeTitle, words: words.strobe },
      { title: words.lockTitle, words: words.lock },
    ],
  });
}
