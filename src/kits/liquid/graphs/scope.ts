/** Two plots for two periods of the shaking: the dish's motion above, and the height at the probe below. */
import { html, nothing, type TemplateResult } from 'lit';
import { formatNumber, formatSigned } from '../../../core/numbers.ts';
import {
  isLocked,
  readResponse,
  strokeOf,
  type Reading,
} from '../../../physics/liquid/response.ts';
import { fitSine, sineAt, type Sine } from '../../../physics/numerics/sine-fit.ts';
import type { Axis, Figure, Series } from '../../../ui/plot-figure.ts';
import { roundUp, SteadyLimit } from '../../../ui/plot-scales.ts';
import { card, formatPrecise } from '../../../ui/graph-card.ts';
import { MIN_SCALE, type ProbeReadings, type Trace } from './section-probe.ts';
import { text } from './strings.ts';
import './scope.css';

const CURVE_POINTS = 161;
/** Shares of the variance: above the first the response is one tone, and below the second, none. */
const PURE = 0.95;
const MIXED = 0.6;
/** µm: a longer stroke is given in mm. */
const LONG_STROKE = 5000;

interface Samples {
  /** ms since the dish was at its highest. */
  readonly times: Float64Array;
  readonly heights: Float64Array;
}

/** The range of the latest samples that make one whole pass across the scope's screen, or else the longest. */
function lastPass(phases: Float64Array): [number, number] {
  let [best, from]: [[number, number], number] = [[0, 0], 0];
  for (let to = 1; to <= phases.length; to++) {
    if (phases[to] > phases[to - 1]) continue;
    // Whole passes may differ by a sample.
    if (to - from >= best[1] - best[0] - 1) best = [from, to];
    from = to;
  }
  return best;
}

/** Samples that do not repeat would smear if they were folded. */
function samplesOf({ phases, heights }: Trace, frequency: number, folded: boolean): Samples {
  const [from, to] = folded ? [0, phases.length] : lastPass(phases);
  return {
    times: phases.slice(from, to).map((phase) => (1000 * phase) / frequency),
    heights: heights.slice(from, to),
  };
}

function curveOf(span: number, heightAt: (time: number) => number): Pick<Series, 'xs' | 'ys'> {
  const xs = Float64Array.from({ length: CURVE_POINTS }, (_, i) => (span * i) / (CURVE_POINTS - 1));
  return { xs, ys: xs.map(heightAt) };
}

function centred(scale: number, title: string): Axis {
  return { range: [-1.1 * scale, 1.1 * scale], ticks: [-scale, 0, scale], title };
}

function headlineOf(reading: Reading, shaking: number | undefined): string {
  const words = text().scope;
  if (reading.kind !== 'wave') return words[reading.kind];
  const { frequency, explained } = reading.sine;
  const digits = explained > PURE ? 4 : explained > MIXED ? 3 : 2;
  const measured = formatPrecise(frequency, digits);
  if (explained < MIXED) return words.mixed(measured);
  if (shaking === undefined) return words.measured(measured);
  return words.measuredRatio(measured, formatPrecise(frequency / shaking, digits - 1));
}

function probeNote(
  reading: Reading,
  sine: Sine | undefined,
  folded: boolean,
  count: number,
): string {
  const words = text().scope;
  if (!sine) return reading.kind === 'noise' ? words.noiseNote : words.tooFewNote;
  const swing = formatPrecise(sine.amplitude, 2);
  return folded ? words.folded(formatNumber(count), swing) : words.lastSweep(swing);
}

/** The height of the dish for `span` ms, and a sentence about it. */
function shakingPlot(
  frequency: number,
  amplitude: number,
  span: number,
): { plot: TemplateResult; note: string } {
  const words = text().scope;
  const microns = 1000 * strokeOf(frequency, amplitude);
  const [stroke, unit] = microns < LONG_STROKE ? [microns, 'µm'] : [microns / 1000, 'mm'];
  const motion = curveOf(span, (time) => stroke * Math.cos((4 * Math.PI * time) / span));
  const figure: Figure = {
    x: { range: [0, span] },
    y: centred(roundUp(stroke || 1), words.dish(unit)),
    series: [{ ...motion, ink: 'quiet' }],
  };
  const strokeNote = words.stroke(formatPrecise(stroke, 3), formatPrecise(2 * stroke, 3), unit);
  return {
    plot: html`<minamo-plot
      class="scope-dish"
      aria-label=${words.dishPicture}
      .figure=${figure}
    ></minamo-plot>`,
    note: amplitude > 0 ? strokeNote : words.atRest,
  };
}

export class ScopeGraph {
  private readonly scale = new SteadyLimit();

  /** `amplitude` is that of the shaking, in g. Without it, the dish's motion is left out. */
  render({ trace, model }: ProbeReadings, amplitude?: number): TemplateResult {
    const words = text().scope;
    const { frequency } = model.setup;
    const span = 2000 / frequency;

    const shaking = amplitude === undefined ? undefined : shakingPlot(frequency, amplitude, span);

    const count = trace.heights.length;
    const reading = readResponse(trace.heights, trace.timeStep);
    const response = reading.kind === 'wave' ? reading.sine.frequency : undefined;
    const folded = response !== undefined && isLocked(response, frequency, count * trace.timeStep);
    const { times, heights } = samplesOf(trace, frequency, folded);
    const sine = response === undefined ? undefined : fitSine(times, heights, response / 1000);
    const fitted = sine ? curveOf(span, (time) => sineAt(sine, time)) : { xs: [], ys: [] };
    const reach = heights.reduce((most, height) => Math.max(most, Math.abs(height)), 0);
    const probe: Figure = {
      x: { range: [0, span], title: words.time, longTitle: words.longTime },
      y: centred(this.scale.follow(reach, MIN_SCALE), words.probe),
      series: [
        { xs: times, ys: heights, ink: 'caution', style: 'dots' },
        { ...fitted, ink: 'accent', style: 'thin' },
      ],
      cursor: (time, height) => words.cursor(formatNumber(time), formatSigned(height, 2)),
    };

    return card({
      title: words.title,
      headline: headlineOf(reading, amplitude ? frequency : undefined),
      body: html`${shaking?.plot ?? nothing}
        <minamo-plot
          class="scope-probe"
          aria-label=${words.probePicture}
          .figure=${probe}
        ></minamo-plot>`,
      note: [...(shaking ? [shaking.note] : []), probeNote(reading, sine, folded, count)],
    });
  }
}
