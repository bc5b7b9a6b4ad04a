/** Boxes for text, in the style of the controls. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import './fields.css';

type Typed = { target: { value: string } };

interface Options {
  /** `change` is called once the entry is finished, and not at every key. */
  readonly whole?: boolean;
  readonly lines?: number;
  readonly placeholder?: string;
}

export function field(
  label: string,
  value: string,
  change: (value: string) => void,
  { whole = false, lines, placeholder }: Options = {},
): TemplateResult {
  const take = ({ target }: Typed): void => change(target.value);
  const [onInput, onChange] = whole ? [nothing, take] : [take, nothing];
  // An unfinished entry must outlast a redraw.
  const shown = whole ? value : live(value);
  return html`<label class="field">
    <span class="name">${label}</span>
    ${
      lines
        ? html`<textarea
            rows=${lines}
            placeholder=${placeholder ?? nothing}
            .value=${shown}
            @input=${onInput}
            @change=${onChange}
          ></textarea>`
        : html`<input
            type="text"
            autocomplete="off"
            placeholder=${placeholder ?? nothing}
            .value=${shown}
            @input=${onInput}
            @change=${onChange}
          />`
    }
  </label>`;
}
