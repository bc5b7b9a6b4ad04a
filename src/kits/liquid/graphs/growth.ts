/** The waves' height against time, on a logarithmic scale, with the rate at which it changes. */
import { html, type TemplateResult } from 'lit';
import { formatNumber } from '../../../core/numbers.ts';
import { readGrowth, type Growth } from '../../../physics/liquid/growth.ts';
import type { Trend } from '../../../physics/numerics/trend.ts';
import type { Figure } from '../../../ui/plot-figure.ts';
import type { PlotPainter } from '../../../ui/plot-painter.ts';
import { decade, roundUp } from '../../../ui/plot-scales.ts';
import { card, formatPrecise } from '../../../ui/graph-card.ts';
import type { HeightLog } from './height-log.ts';
import '../../../ui/plot.ts';
import { text as graphText } from '../../../ui/graph/strings.ts';
import { text } from './strings.ts';

/** s: the shortest and longest time on screen. */
const SHORTEST = 0.1;
const LONGEST = 50;
/** s by which the plot moves on when it is full. */
const SHIFT = 10;
/** mm: the range of a plot with nothing on it yet. */
const EMPTY = [1e-5, 0.1];
/** mm: well below the noise, and keeps a flat surface on the scale. */
const LOWEST = 1e-7;

function timeRange(now: number): [number, number] {
  if (now <= LONGEST) return [0, roundUp(Math.max(now, SHORTEST))];
  const end = SHIFT * Math.ceil(now / SHIFT);
  return [end - LONGEST, end];
}

/** The range is whole decades with a small margin. It spans at least two, or a small wobble would look large. */
function heightRange(heights: readonly number[]): [number, number] {
  const high = Math.ceil(Math.log10(Math.max(...heights) * 1.2));
  const low = Math.min(high - 2, Math.floor(Math.log10(Math.min(...heights) / 1.2)));
  return [decade(low), decade(high)];
}

/** Formats the rate and its error. The rate ends at the error's first digit, and has at most three digits. */
function rateOf({ slope, slopeError }: Trend): [string, string] {
  const rate = Math.abs(slope);
  const leading = Math.floor(Math.log10(rate));
  const error = Math.max(slopeError, 10 ** (leading - 2));
  const digits = Math.max(1, 1 + leading - Math.floor(Math.log10(error)));
  return [formatPrecise(rate, digits), formatNumber(error, 1)];
}

function describeGrowth(growth: Growth, height: number): { headline: string; note: string[] } {
  const words = text().growth;
  if (growth.kind !== 'trend') {
    return { headline: words[growth.kind], note: [words[`${growth.kind}Note`]] };
  }
  const { trend } = growth;
  const [now, seconds] = [formatPrecise(height, 3), formatNumber(trend.to - trend.from, 2)];
  if (trend.steady) return { headline: words.steady(now), note: [words.steadyNote(seconds)] };
  const [rate, error] = rateOf(trend);
  const doubling = formatNumber(Math.LN2 / Math.abs(trend.slope), 2);
  const rising = trend.slope > 0;
  return {
    headline: rising ? words.growing(rate) : words.decaying(rate),
    note: [
      rising ? words.doubles(now, doubling) : words.halves(now, doubling),
      words.fitted(seconds, error),
    ],
  };
}

function shadeStretch(painter: PlotPainter, { from, to }: Trend): void {
  painter.clipped(() =>
    painter.rect(painter.x(from), painter.x(to), painter.bottom, painter.top, 'quiet', 0.1),
  );
}

export function growthGraph(history: HeightLog): TemplateResult {
  const words = text().growth;
  const growth = readGrowth(history.times, history.heights, history.undisturbedSince);
  const trend = growth.kind === 'trend' ? growth.trend : undefined;

  const range = timeRange(history.times.at(-1) ?? 0);
  const first = Math.max(
    0,
    history.times.findLastIndex((time) => time <= range[0]),
  );
  const xs = history.times.slice(first);
  const ys = history.heights.slice(first).map((height) => Math.max(height, LOWEST));
  const ends = trend ? [trend.from, trend.to] : [];
  const line = trend ? ends.map((time) => Math.exp(trend.intercept + trend.slope * time)) : [];
  const figure: Figure = {
    x: { range, title: words.time, longTitle: graphText().seconds },
    y: { range: heightRange(ys.length > 0 ? ys : EMPTY), log: true, title: words.height },
    series: [
      { xs, ys, ink: 'accent' },
      { xs: ends, ys: line, ink: 'text', style: 'dashed' },
    ],
    under: (painter) => trend && shadeStretch(painter, trend),
    over: (painter) =>
      xs.length > 0 && painter.dot([painter.x(xs.at(-1)!), painter.y(ys.at(-1)!)], 'accent', 3),
    timed: true,
    cursor: (time, height) => words.cursor(formatNumber(time), formatNumber(height, 2)),
  };
  const { headline, note } = describeGrowth(growth, history.heights.at(-1) ?? 0);
  return card({
    title: words.title,
    body: html`<minamo-plot aria-label=${words.picture} .figure=${figure}></minamo-plot>`,
    headline,
    note: [words.rms, ...note],
  });
}
