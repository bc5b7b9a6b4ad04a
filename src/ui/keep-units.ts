import { html } from 'lit';

/** A sentence in which no line breaks between a number and its unit. */
export function keepUnits(sentence: string): unknown[] {
  return sentence
    .split(/((?:±|λ = )?\d[\d.,]* (?:(?:Hz|mm|µm|m\/s|m|kg|g|J|N|s|\/s)\b|[%倍本個つ]))/)
    .map((part, i) => (i % 2 === 0 ? part : html`<span class="quantity">${part}</span>`));
}
