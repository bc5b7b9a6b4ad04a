/** The scales that go with the picture, on screen and in a saved one. */
import { html, nothing, type TemplateResult } from 'lit';
import { formatNumber } from '../../core/numbers.ts';
import type { Scales } from '../../render/export-canvas.ts';
import type { AutoExposure } from '../../render/liquid/looks/auto-exposure.ts';
import { HEIGHT_RAMP, INTENSITY_RAMP } from '../../render/liquid/looks/tables/ramps.ts';
import type { Colour } from '../../render/liquid/looks/tables/table.ts';
import type { Look } from '../../render/liquid/looks/view.ts';
import type { LiquidStage } from '../../render/liquid/stage.ts';
import { rampScale, scaleBar } from '../../ui/scale-bar.ts';
import './legend.css';
import { text } from './strings.ts';

/** The lengths of scale bar in mm, and the largest share of the stage's width that one may take. */
const BAR_LENGTHS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500];
const MAX_BAR_SHARE = 0.16;

const toCss = (colour: Colour): string => `rgb(${colour.join()})`;

export function scalesOf(
  { view, projection, decoration }: LiquidStage,
  exposure: AutoExposure,
): Scales {
  const span = 2 * projection.halfSpan;
  const length = BAR_LENGTHS.findLast((mm) => mm <= MAX_BAR_SHARE * span) ?? BAR_LENGTHS[0];
  const full = formatNumber(exposure.fullHeight);
  const ramps: Partial<Record<Look, Scales['heights']>> = {
    height: { low: `−${full}`, high: `+${full} mm`, colours: HEIGHT_RAMP.map(toCss) },
    intensity: {
      low: `${text().waveAmplitude} 0`,
      high: `${full} mm`,
      colours: INTENSITY_RAMP.map(toCss),
    },
  };
  return {
    bar: { share: length / span, label: `${formatNumber(length)} mm` },
    heights: ramps[view.look],
    note: view.tilted
      ? (decoration.heightsNote?.() ?? text().exaggeration(formatNumber(exposure.exaggeration)))
      : undefined,
  };
}

export function legend({ bar, heights, note }: Scales): TemplateResult {
  return html`
    ${bar && scaleBar(bar)}
    ${heights ? rampScale(heights.low, heights.colours, heights.high) : nothing}
    ${note ? html`<span class="exaggeration">${note} <span>· ${text().howToTurn}</span></span>` : nothing}
  `;
}
