import { html, type TemplateResult } from 'lit';

/** Strokes on a square of 24. */
const PATHS = {
  play: 'M8 5.5v13l10.5-6.5z',
  pause: 'M8.5 6v12M15.5 6v12',
  reset: 'M5 12a7 7 0 1 0 2.3-5.2L5 9M5 4.5V9h4.5',
  close: 'M7 7l10 10M17 7L7 17',
  ripples: 'M12 2.5a9.5 9.5 0 1 0 .01 0M12 6.8a5.2 5.2 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0',
};

export type Icon = keyof typeof PATHS;

export function icon(name: Icon): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${PATHS[name]} />
  </svg>`;
}

export function iconButton(name: Icon, label: string, press: () => void): TemplateResult {
  return html`<button class="icon-button" aria-label=${label} title=${label} @click=${press}>
    ${icon(name)}
  </button>`;
}
