import { html, nothing, type TemplateResult } from 'lit';

/** A toolbar button with a text label. Given `pressed`, it is a toggle button. */
export function toolButton(label: string, press: () => void, pressed?: boolean): TemplateResult {
  return html`<button class="tool" aria-pressed=${pressed ?? nothing} @click=${press}>
    ${label}
  </button>`;
}
