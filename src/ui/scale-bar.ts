import { html, type TemplateResult } from 'lit';
import type { ScaleBar } from '../render/export-canvas.ts';
import { inlineStyle } from './inline-style.ts';

/** For the legend under the stage. */
export function scaleBar({ share, label }: ScaleBar): TemplateResult {
  return html`<span class="scale">
    <span class="scale-bar" .style=${inlineStyle({ '--share': share })}></span>${label}
  </span>`;
}

/** A colour scale for the same legend, between the values at its ends. */
export function rampScale(low: string, colours: readonly string[], high: string): TemplateResult {
  const ramp = { background: `linear-gradient(to right, ${colours.join()})` };
  return html`<span class="scale height-scale">
    ${low}<span class="scale-ramp" .style=${inlineStyle(ramp)}></span>${high}
  </span>`;
}
