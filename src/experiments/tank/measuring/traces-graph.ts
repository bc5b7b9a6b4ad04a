/** The stepped heights at the two probes, for the sources' last few whole cycles. */
import { html, type TemplateResult } from 'lit';
import { formatNumber, formatSigned } from '../../../core/numbers.ts';
import { MIN_SCALE } from '../../../kits/liquid/graphs/section-probe.ts';
import { text as shared } from '../../../kits/liquid/graphs/strings.ts';
import { card, formatPrecise, plotLegend } from '../../../ui/graph-card.ts';
import type { Figure } from '../../../ui/plot-figure.ts';
import type { SteadyLimit } from '../../../ui/plot-scales.ts';
import { waitOf } from './instrument.ts';
import { PROBES, type ProbePair } from './probe-pair.ts';
import { text } from './strings.ts';

const SHOWN_CYCLES = 3;

export function tracesGraph(probes: ProbePair, limit: SteadyLimit): TemplateResult {
  const words = text().probes;
  const { scope, section } = shared();
  const { traces, waves, lag, tank } = probes;
  const span = (1000 * SHOWN_CYCLES) / tank.simulation.model.waveFrequency;
  const reach = Math.max(0, ...traces.flatMap(({ heights }) => Array.from(heights, Math.abs)));
  const scale = limit.follow(reach, MIN_SCALE);
  const figure: Figure = {
    x: { range: [0, span], title: scope.time },
    y: { range: [-1.1 * scale, 1.1 * scale], ticks: [-scale, 0, scale], title: section.up },
    series: traces.map(({ times, heights }, i) => ({
      xs: times.map((time) => span + 1000 * time),
      ys: heights,
      ink: PROBES[i].ink,
    })),
    cursor: (time, height) => scope.cursor(formatNumber(time), formatSigned(height, 2)),
  };
  const sentences = waves.map((wave, i) =>
    typeof wave === 'string'
      ? wave
      : words.wave(
          PROBES[i].letter,
          formatPrecise(wave.amplitude, 2),
          formatPrecise(wave.frequency, 3),
        ),
  );
  const [first, second] = waves.map(
    (wave) => typeof wave !== 'string' && formatPrecise(wave.frequency, 3),
  );
  const frequencies = first && second ? words.frequencies(first, second) : '';
  const wait = waitOf(tank);
  return card({
    title: words.name,
    headline: typeof lag === 'number' ? words.lag(String(lag)) : frequencies,
    body: html`<minamo-plot aria-label=${words.picture} .figure=${figure}></minamo-plot>
      ${plotLegend(PROBES.map(({ letter, ink }) => ({ label: words.one(letter), ink })))}`,
    note: wait
      ? [wait.reason]
      : [...new Set([...sentences, ...(typeof lag === 'string' ? [lag] : [])])],
  });
}
