/** The stepped heights at the two probes, for the sources' last few whole cycles. */
import { html } from 'lit';
import { formatNumber, formatSigned } from '../../../core/numbers.ts';
import { text as shared } from '../../../kits/liquid/graphs/strings.ts';
import { formatPrecise, plotLegend } from '../../../ui/graph-card.ts';
import type { Figure } from '../../../ui/plot-figure.ts';
import type { SteadyLimit } from '../../../ui/plot-scales.ts';
import { leastScale, type Graph } from './graph.ts';
import { waitOf } from './instrument.ts';
import { PROBES, type ProbePair } from './probe-pair.ts';
import { text } from './strings.ts';

const SHOWN_CYCLES = 3;
/** B is dashed, so that A shows through it where the two are the same. */
const STYLES = ['line', 'dashed'] as const;

export function tracesGraph(probes: ProbePair, limit: SteadyLimit): Graph {
  const words = text().probes;
  const { scope, section } = shared();
  const { traces, waves, lag, tank } = probes;
  const span = (1000 * SHOWN_CYCLES) / tank.simulation.model.waveFrequency;
  const reach = Math.max(0, ...traces.flatMap(({ heights }) => Array.from(heights, Math.abs)));
  const scale = limit.follow(reach, leastScale(tank, reach));
  const figure: Figure = {
    x: { range: [0, span], title: scope.time, longTitle: scope.longTime },
    y: { range: [-1.1 * scale, 1.1 * scale], ticks: [-scale, 0, scale], title: section.up },
    series: traces.map(({ times, heights }, i) => ({
      xs: times.map((time) => span + 1000 * time),
      ys: heights,
      ink: PROBES[i].ink,
      style: STYLES[i],
    })),
    cursor: (time, height) => scope.cursor(formatNumber(time), formatSigned(height, 2)),
  };
  const found = waves.map((wave) =>
    typeof wave === 'string'
      ? undefined
      : ([formatPrecise(wave.amplitude, 2), formatPrecise(wave.frequency, 3)] as const),
  );
  const legend = PROBES.map(({ letter, ink }, i) => ({
    label: found[i] ? words.key(letter, found[i][1]) : words.one(letter),
    ink,
    style: STYLES[i],
  }));
  const wait = waitOf(tank);
  const problems = [...waves, lag].filter((each) => typeof each === 'string');
  return {
    title: words.name,
    headline: typeof lag === 'number' ? words.lag(String(lag)) : '',
    body: html`<minamo-plot aria-label=${words.picture} .figure=${figure}></minamo-plot>
      ${plotLegend(legend)}`,
    note: found.flatMap((wave, i) => (wave ? words.wave(PROBES[i].letter, ...wave) : [])),
    problems: wait ? [wait.reason] : [...new Set(problems)],
  };
}
