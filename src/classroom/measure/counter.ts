import { html, type TemplateResult } from 'lit';
import { captionedButton } from '../../ui/button.ts';
import { text } from './strings.ts';

const MAX_COUNT = 99;

/** A whole number from 1 up, with a button on each side. `words` says what it counts. */
export function counter(
  count: number,
  words: string,
  change: (count: number) => void,
): TemplateResult {
  return html`<div class="counter filled" role="group" aria-label=${words}>
    ${captionedButton('minus', text().fewer, () => change(Math.max(1, count - 1)), { label: text().oneFewer })}
    <output>${words}</output>
    ${captionedButton('plus', text().more, () => change(Math.min(MAX_COUNT, count + 1)), { label: text().oneMore })}
  </div>`;
}
