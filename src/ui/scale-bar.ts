import { html, type TemplateResult } from 'lit';
import { inlineStyle } from './inline-style.ts';

export interface ScaleBar {
  /** Its length, as a share of the stage's width. */
  readonly share: number;
  readonly label: string;
}

/** For the legend under the stage. */
export function scaleBar({ share, label }: ScaleBar): TemplateResult {
  return html`<span class="scale">
    <span class="scale-bar" .style=${inlineStyle({ '--share': share })}></span>${label}
  </span>`;
}
