/** Boxes for text, in the style of the controls. What is typed counts at once, at every key. */
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import './fields.css';

type Box = HTMLInputElement | HTMLTextAreaElement;

interface Options {
  readonly lines?: number;
  readonly placeholder?: string;
  readonly maxLength?: number;
  /** The `value` that typing this leads to. Text that leads to the present value stays as it was typed. */
  readonly tidy?: (typed: string) => string;
  /** Called when the box is left after a change. */
  readonly finish?: () => void;
}

export function field(
  label: string,
  value: string,
  change: (value: string) => void,
  { lines, placeholder, maxLength, tidy, finish }: Options = {},
): TemplateResult {
  const take = ({ target }: { target: Box }): void => change(target.value);
  const show = (element?: Element): void => {
    const box = element as Box | undefined;
    if (box && box.value !== value && tidy?.(box.value) !== value) box.value = value;
  };
  return html`<label class="field filled">
    <span class="name">${label}</span>
    ${
      lines
        ? html`<textarea
            rows=${lines}
            maxlength=${maxLength ?? nothing}
            placeholder=${placeholder ?? nothing}
            ${ref(show)}
            @input=${take}
          ></textarea>`
        : html`<input
            type="text"
            autocomplete="off"
            placeholder=${placeholder ?? nothing}
            maxlength=${maxLength ?? nothing}
            ${ref(show)}
            @input=${take}
            @change=${finish ?? nothing}
          />`
    }
  </label>`;
}
