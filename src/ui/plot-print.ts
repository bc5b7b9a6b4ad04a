/** Draws a figure for paper. It is SVG of a fixed shape, so nothing in it depends on the device. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Figure, Series } from './plot-figure.ts';
import { dashOf, hasMarkers, markerPath, SIZES } from './plot-looks.ts';
import './plot-print.css';
import { shareAlong, tickLabel, ticksOf } from './plot-scales.ts';

/** In the picture's own units, in which the font size is 11. */
const WIDTH = 430;
const MARGINS = { top: 24, right: 20, bottom: 20, left: 50 };
const TITLE_HEIGHT = 16;
const MAX_TICKS = { x: 8, y: 7 };
/** The height inside the axes, for a whole graph and for a strip under one. */
export const PRINTED_HEIGHTS = { whole: 220, strip: 64 };

/** It draws the axes and the series, and not a figure's `under`, `over` or shading. */
export function printedPlot(
  { x, y, series }: Figure,
  height: number = PRINTED_HEIGHTS.whole,
): TemplateResult {
  const across = (value: number): number => Number((WIDTH * shareAlong(x, value)).toFixed(2));
  const down = (value: number): number => Number((height * (1 - shareAlong(y, value))).toFixed(2));
  const pointsOf = ({ xs, ys }: Series): number[][] =>
    Array.from(xs, (value, i) => [across(value), down(ys[i])]).filter((point) =>
      point.every(Number.isFinite),
    );
  const draw = (each: Series): TemplateResult => {
    const { ink, style = 'line', marker = 'circle' } = each;
    const points = pointsOf(each);
    if (hasMarkers(each)) {
      const markers = points.map(([left, top]) => markerPath(marker, left, top, SIZES[style]));
      return svg`<path d=${markers.join('')} color="var(--${ink})" class=${style} />`;
    }
    // The inner picture cuts the line off at the axes.
    return svg`<svg width=${WIDTH} height=${height}><polyline points=${points.join(' ')}
      color="var(--${ink})" stroke-width=${SIZES[style]} stroke-dasharray=${dashOf(each).join(' ') || nothing} /></svg>`;
  };
  const { top, right, bottom, left } = MARGINS;
  const size = [left + WIDTH + right, top + height + bottom + (x.title ? TITLE_HEIGHT : 0)];
  return html`<svg
    class="printed-plot"
    viewBox="${-left} ${-top} ${size.join(' ')}"
    aria-hidden="true"
  >
    ${ticksOf(x, MAX_TICKS.x).map(
      (tick) => svg`<path class="rule" d="M${across(tick)} 0v${height}" />
        <text x=${across(tick)} y=${height + 15} text-anchor="middle">${tickLabel(tick)}</text>`,
    )}
    ${ticksOf(y, MAX_TICKS.y).map(
      (tick) => svg`<path class="rule" d="M0 ${down(tick)}h${WIDTH}" />
        <text x="-6" y=${down(tick) + 4} text-anchor="end">${tickLabel(tick)}</text>`,
    )}
    <path class="axes" d="M0 0v${height}h${WIDTH}" />
    <text x=${-left} y="-12">${y.title}</text>
    <text x=${WIDTH / 2} y=${height + 15 + TITLE_HEIGHT} text-anchor="middle">${x.title}</text>
    ${series.map(draw)}
  </svg>`;
}
