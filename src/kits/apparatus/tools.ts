import { html, nothing, type TemplateResult } from 'lit';

/** Given `pressed`, it is a button that stays on or off. */
export function toolButton(label: string, press: () => void, pressed?: boolean): TemplateResult {
  return html`<button class="tool" aria-pressed=${pressed ?? nothing} @click=${press}>
    ${label}
  </button>`;
}
