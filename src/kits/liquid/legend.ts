/** The scales that go with the picture, on screen and in a saved one. */
import { html, nothing, type TemplateResult } from 'lit';
import { formatNumber } from '../../core/numbers.ts';
import { rampScale, scaleBar, type ScaleBar } from '../../ui/scale-bar.ts';
import type { Camera } from '../../render/liquid/looks/camera.ts';
import { HEIGHT_RAMP } from '../../render/liquid/looks/tables/diagrams.ts';
import { text } from './strings.ts';
import type { Scenery } from '../../render/liquid/stage/hands.ts';

/** mm, and the most of the stage's width that one may take. */
const BAR_LENGTHS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500];
const LONGEST_BAR = 0.16;

export interface Scales {
  readonly bar: ScaleBar;
  /** The ends of the height map, with its colours. */
  readonly heights?: { readonly low: string; readonly high: string; readonly colours: string[] };
  readonly exaggeration?: string;
}

export function scalesOf({ settings, projection }: Scenery, camera: Camera): Scales {
  const span = 2 * projection.halfSpan;
  const length = BAR_LENGTHS.findLast((mm) => mm <= LONGEST_BAR * span) ?? BAR_LENGTHS[0];
  const full = formatNumber(camera.fullHeight);
  const colours = HEIGHT_RAMP.map((colour) => `rgb(${colour.join()})`);
  return {
    bar: { share: length / span, label: `${formatNumber(length)} mm` },
    heights:
      settings.look === 'height' ? { low: `−${full}`, high: `+${full} mm`, colours } : undefined,
    exaggeration: settings.tilted
      ? text().exaggeration(formatNumber(camera.exaggeration))
      : undefined,
  };
}

export function legend({ bar, heights, exaggeration }: Scales): TemplateResult {
  return html`
    ${scaleBar(bar)} ${heights ? rampScale(heights.low, heights.colours, heights.high) : nothing}
    ${exaggeration ? html`<span class="exaggeration">${exaggeration} <span>· ${text().howToTurn}</span></span>` : nothing}
  `;
}
