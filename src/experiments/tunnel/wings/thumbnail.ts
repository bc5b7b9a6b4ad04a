import { html, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { readShape } from '../../../physics/flow/outline.ts';
import { toTunnelFrame } from '../../../physics/flow/shapes.ts';

function pointsOf(shape: string, angle: number): string {
  return readShape(shape)
    .outline.map((corner) => toTunnelFrame(corner, { angle, x: 0, y: 0 }))
    .map(([x, y]) => `${x.toFixed(3)},${(-y).toFixed(3)}`)
    .join(' ');
}

/** A small picture of a shape. */
export function thumbnail(shape: string, angle: number): TemplateResult {
  return html`<svg class="thumbnail" viewBox="-0.6 -0.5 1.2 1" aria-hidden="true">
    ${svg`<polygon points=${guard([shape, angle], () => pointsOf(shape, angle))} />`}
  </svg>`;
}
