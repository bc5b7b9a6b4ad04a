import { html, type TemplateResult } from 'lit';
import { iconButton } from '../../ui/icons.ts';
import { text } from './strings.ts';

const MAX_COUNT = 99;

/** A whole number from 1 up, with a button on each side. `words` says what it counts. */
export function counter(
  count: number,
  words: string,
  change: (count: number) => void,
): TemplateResult {
  return html`<div class="counter filled" role="group" aria-label=${words}>
    ${iconButton('minus', text().fewer, () => change(Math.max(1, count - 1)))}
    <output>${words}</output>
    ${iconButton('plus', text().more, () => change(Math.min(MAX_COUNT, count + 1)))}
  </div>`;
}
