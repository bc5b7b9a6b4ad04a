/** The surface along the measuring line, seen from the side, and the intensity along it. */
import { html } from 'lit';
import { formatNumber, formatSigned } from '../../../core/numbers.ts';
import { text as shared } from '../../../kits/liquid/graphs/strings.ts';
import { NOISE_HEIGHT } from '../../../physics/liquid/response.ts';
import { fringeSpacing, runsOf } from '../../../physics/tank/profile.ts';
import { formatPrecise } from '../../../ui/graph-card.ts';
import type { Axis, Figure } from '../../../ui/plot-figure.ts';
import type { PlotPainter } from '../../../ui/plot-painter.ts';
import type { SteadyLimit } from '../../../ui/plot-scales.ts';
import { leastScale, type Graph } from './graph.ts';
import { waitOf } from './instrument.ts';
import type { LineReading, MeasuringLine } from './measuring-line.ts';
import { text } from './strings.ts';

/** The side view's lower and upper edges, and the top of a plate in it, in multiples of its scale. */
const [LOW, HIGH, PLATE_TOP] = [-1.5, 1.15, -1.15];

function axisAlong({ along }: LineReading): Axis {
  return { range: [0, Math.max(1, along.at(-1)!)], title: 'mm', longTitle: text().line.along };
}

function drawBarriers(painter: PlotPainter, { along, inBarrier }: LineReading): void {
  for (const run of runsOf(inBarrier)) {
    const [left, right] = run.map((i) => painter.x(along[i]));
    painter.rect(left - 1, right + 1, painter.bottom, painter.top, 'quiet', 1);
  }
}

export function sideView({ reading, tank }: MeasuringLine, limit: SteadyLimit): Graph {
  const words = text().side;
  const { section } = shared();
  const { along, heights, reach, inBarrier, onPlate } = reading;
  const scale = limit.follow(reach, leastScale(tank, reach));
  const figure: Figure = {
    x: axisAlong(reading),
    y: { range: [LOW * scale, HIGH * scale], title: section.up, ticks: [-scale, 0, scale] },
    series: [{ xs: along, ys: heights, ink: 'accent', style: 'thin', shade: 'below' }],
    over(painter) {
      for (const run of runsOf(onPlate)) {
        const [left, right] = run.map((i) => painter.x(along[i]));
        painter.rect(left, right, painter.bottom, painter.y(PLATE_TOP * scale), 'caution', 0.7);
      }
      drawBarriers(painter, reading);
    },
    cursor: (x, y) => section.cursor(formatNumber(x, 3), formatSigned(y, 2)),
  };
  return {
    title: words.title,
    headline: words.length(formatNumber(along.at(-1)!)),
    body: html`<minamo-plot
      class="side-view"
      aria-label=${words.picture}
      .figure=${figure}
    ></minamo-plot>`,
    note: [
      reach < NOISE_HEIGHT ? section.flat : section.reach(formatNumber(reach, 2)),
      ...(inBarrier.includes(true) ? [words.barriers] : []),
      ...(onPlate.includes(true) ? [words.plates] : []),
    ],
    how: words.how,
    problems: [],
  };
}

function fringesNote(minima: readonly number[]): string {
  const words = text().intensity;
  const gaps = minima.slice(1).map((at, i) => at - minima[i]);
  const [least, most] = [Math.min(...gaps), Math.max(...gaps)].map((gap) => formatPrecise(gap, 3));
  return gaps.length === 1 ? words.twoMinima : words.minima(String(minima.length), least, most);
}

export function intensityGraph(line: MeasuringLine): Graph {
  const words = text().intensity;
  const { reading } = line;
  const problem = line.problem ?? waitOf(line.tank)?.reason;
  const minima = problem ? [] : reading.minima;
  const spacing = fringeSpacing(minima);
  const percents = reading.intensities.map((share) =>
    reading.reach < NOISE_HEIGHT ? 0 : 100 * share,
  );
  const figure: Figure = {
    x: axisAlong(reading),
    y: { range: [0, 108], title: words.up, ticks: [0, 50, 100] },
    series: [{ xs: reading.along, ys: percents, ink: 'violet', shade: 'below' }],
    over(painter) {
      drawBarriers(painter, reading);
      for (const at of minima) painter.verticalLine(painter.x(at), 'text', { dash: [3, 3] });
    },
    cursor: (x, y) => words.cursor(formatNumber(x, 3), formatNumber(y, 2)),
  };
  return {
    title: words.title,
    headline: spacing === undefined ? '' : words.spacing(formatPrecise(spacing, 3)),
    body: html`<minamo-plot aria-label=${words.picture} .figure=${figure}></minamo-plot>`,
    note: spacing === undefined ? [words.meaning] : [fringesNote(minima), words.meaning],
    problems: spacing === undefined ? [problem ?? text().line.noFringes] : [],
  };
}
