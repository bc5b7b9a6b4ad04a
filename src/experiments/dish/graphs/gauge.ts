/** The amplitude against the dish's threshold and the splash limit, on a logarithmic bar. */
import { html, type TemplateResult } from 'lit';
import { formatNumber } from '../../../core/numbers.ts';
import { feltAmplitude, type DishModel } from '../../../physics/faraday/model.ts';
import { clamp, ceilToDigits } from '../../../physics/numerics/scalar.ts';
import { inlineStyle } from '../../../ui/inline-style.ts';
import { card, formatPrecise } from '../../../ui/graph-card.ts';
import { text } from './strings.ts';

/** The bar runs from the threshold ÷ this to the splash limit × this. */
const MARGIN = 3;

function headlineOf(model: DishModel): string {
  const { setup, dishThreshold } = model;
  const words = text().gauge;
  if (setup.amplitude === 0) return words.unshaken;
  const felt = feltAmplitude(model);
  const multiple = formatPrecise(felt / dishThreshold.amplitude, 3);
  return felt < setup.amplitude
    ? words.capped(multiple)
    : words.multiple(formatNumber(felt), multiple);
}

export function gauge(model: DishModel): TemplateResult {
  const { setup, dishThreshold, splashLimit } = model;
  const words = text().gauge;
  const [low, high] = [dishThreshold.amplitude / MARGIN, splashLimit * MARGIN];
  const positionOf = (amplitude: number): number =>
    Math.log(amplitude / low) / Math.log(high / low);
  const needle = positionOf(setup.amplitude);
  const threshold = formatNumber(ceilToDigits(dishThreshold.amplitude, 3));
  const positions = {
    '--threshold': positionOf(dishThreshold.amplitude),
    '--splash': positionOf(splashLimit),
    '--needle': clamp(needle, 0, 1),
  };
  const body = html`<div class="gauge" .style=${inlineStyle(positions)}>
    <div class="gauge-bar">
      <i class="calm"></i><i class="wavy"></i><i class="splashing"></i>
      <i class="needle ${needle < 0 ? 'under' : needle > 1 ? 'over' : ''}"></i>
    </div>
    <p class="threshold">
      ${words.threshold}
      <b>${words.inG(threshold)}</b>
    </p>
    <p class="splash">${words.splash} <b>${words.about(formatNumber(splashLimit, 2))}</b></p>
  </div>`;
  const note = feltAmplitude(model) < setup.amplitude ? words.cappedNote : words.note;
  return card({ title: words.title, headline: headlineOf(model), body, note: [note] });
}
