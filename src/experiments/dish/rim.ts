/**
 * The dish's rim, and the table round it. It lies over the canvas as SVG, so that it is the same on
 * every back end, and sharp however few pixels the water gets.
 */
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { ASPECT, type Shape } from '../../physics/dish/shapes.ts';
import { STAGE_SPAN } from './looks/view.ts';

/** The wall, for a dish 200 units wide. */
function wallPath(shape: Shape): string {
  const top = 100 * ASPECT[shape];
  if (shape === 'square') return 'M-100-100H100V100H-100Z';
  if (shape === 'hexagon') return `M-100 0L-50 ${-top}H50L100 0L50 ${top}H-50Z`;
  const arc = `A${top} ${top} 0 0 1`;
  return `M${top - 100} ${-top}H${100 - top}${arc} ${100 - top} ${top}H${top - 100}${arc} ${top - 100} ${-top}Z`;
}

/** Outermost first: how far from the wall each band reaches, and its paint. */
const RIM_BANDS = [
  [5.6, '#0009'],
  [5.1, 'url(#rim-outer)'],
  [4.3, 'url(#rim-face)'],
  [1.5, 'url(#rim-inner)'],
  [0.45, '#04090c'],
] as const;
/** Many faint bands add up to the wall's soft shadow on the floor. */
const SHADOW_REACHES = [0.8, 1.6, 2.4, 3.2, 4, 5, 6, 7.5];

function gradient(id: string, colours: readonly string[]): SVGTemplateResult {
  const last = colours.length - 1;
  return svg`<linearGradient id=${id} x1="0" y1="0" x2="1" y2="1">
    ${colours.map((colour, i) => svg`<stop offset=${i / last} stop-color=${colour} />`)}
  </linearGradient>`;
}

/** A `lit` rim casts a shadow, which would spoil a look that is a diagram. */
export function rim(shape: Shape, lit: boolean): TemplateResult {
  const wall = wallPath(shape);
  const edge = 100 * STAGE_SPAN;
  const outside = `M-200-200H200V200H-200Z${wall}`;
  const band = (reach: number, paint: string): SVGTemplateResult =>
    svg`<path d=${wall} stroke=${paint} stroke-width=${2 * reach} />`;
  return html`<svg
    viewBox="${-edge} ${-edge} ${2 * edge} ${2 * edge}"
    fill="none"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    ${gradient('rim-outer', ['#fff', '#e4edf2', '#66757f', '#222c33', '#52616b'])}
    ${gradient('rim-face', ['#8797a1', '#a9b8c1', '#4b5962', '#2c373e', '#6f7f89', '#3a464e'])}
    ${gradient('rim-inner', ['#141c21', '#1d272d', '#5d6d77', '#e9f3f8', '#9fb0ba'])}
    <clipPath id="rim-outside"><path d=${outside} clip-rule="evenodd" /></clipPath>
    ${lit ? svg`<g transform="translate(1 1)">${SHADOW_REACHES.map((reach) => band(reach, '#0000000f'))}</g>` : ''}
    ${lit ? band(0.5, '#bfeaff55') : ''}
    <path class="table" d=${outside} fill-rule="evenodd" />
    <g clip-path="url(#rim-outside)">${RIM_BANDS.map(([reach, paint]) => band(reach, paint))}</g>
  </svg>`;
}
