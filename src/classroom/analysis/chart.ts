/** A table's graph, with its key, its fits and their residuals. */
import { html, nothing, type TemplateResult } from 'lit';
import { toDigits } from '../../physics/numerics/scalar.ts';
import { plotLegend, untitledGraph, type LegendEntry } from '../../ui/graph-card.ts';
import type { Figure, Series } from '../../ui/plot-figure.ts';
import { lookOfSeries, type Look } from '../../ui/plot-looks.ts';
import { roundUp } from '../../ui/plot-scales.ts';
import '../../ui/plot.ts';
import type { Table } from '../../core/table.ts';
import { theoryOf } from '../notebook/definitions.ts';
import { splitHeading } from '../notebook/units.ts';
import './chart.css';
import { withError } from './estimate.ts';
import { fitTo, type Fit, type NoFit, type Points } from '../../physics/numerics/curve-fit.ts';
import { fitAxis, onAxis, type ScaledAxis } from './axis.ts';
import { latest } from './latest.ts';
import { axesOf, seriesOf, type Axes, type DataSeries } from './series.ts';
import { text } from './strings.ts';
import {
  theoryCurves,
  TRACED,
  tracedCurves,
  type PlottedCurve,
  type PlottedTheory,
} from './theory-curves.ts';

/** With more points than this, they are drawn small. */
const MAX_LARGE_MARKS = 200;
const CURVE_POINTS = 40;
/** The y axis follows a traced curve up to this multiple of the highest measurement, or of the curve's lowest point. */
const HEADROOM = 2;

/** The `nearZero` of each axis in a built-in lesson, whose graphs are about proportion or about a constant. */
const LESSON_NEAR_ZERO = { x: 0.4, y: 0 };

interface Fitted extends DataSeries {
  readonly look: Look;
  readonly fit: Fit | NoFit | undefined;
}

export interface Analysis {
  readonly table: Table;
  readonly axes: Axes;
  readonly series: readonly Fitted[];
}

/** Undefined until there are two columns of numbers. `tables` holds those that may be laid over it. */
export function analyse(
  table: Table,
  tables: ReadonlyMap<string, Table> = new Map(),
): Analysis | undefined {
  const axes = axesOf(table);
  if (!axes) return undefined;
  const { fit } = table.graph;
  const series = seriesOf(table, axes, tables).map((each, i) => ({
    ...each,
    look: lookOfSeries(i),
    fit: fit === 'none' ? undefined : fitTo(each, fit),
  }));
  return { table, axes, series };
}

function scaled({ xs, ys }: Points, x: ScaledAxis, y: ScaledAxis): Points {
  return { xs: xs.map((value) => onAxis(value, x)), ys: ys.map((value) => onAxis(value, y)) };
}

function marks(points: Points, { ink, marker }: Look): Series {
  return { ...points, ink, marker, style: points.xs.length > MAX_LARGE_MARKS ? 'dots' : 'marks' };
}

export function curveOf(fit: Fit, x: ScaledAxis, y: ScaledAxis): Points {
  const [low, high] = x.range.map((end) => x.offset + end * x.unit);
  const xs = Array.from({ length: CURVE_POINTS + 1 }, (_, i) =>
    x.log ? low * (high / low) ** (i / CURVE_POINTS) : low + ((high - low) * i) / CURVE_POINTS,
  ).filter((at) => Number.isFinite(fit.at(at)) && (!y.log || fit.at(at) > 0));
  return scaled({ xs, ys: xs.map((at) => fit.at(at)) }, x, y);
}

/** For a legend: the marker of the series at `index`, with its line if it has a fit. */
export function lookWithFit(index: number, fit: Fit | NoFit | undefined): Look {
  const look = lookOfSeries(index);
  return { ...look, style: 'marks', dash: typeof fit === 'object' ? look.dash : undefined };
}

function theoryStyle({ label, dashed }: PlottedCurve): LegendEntry {
  return { label: label?.() ?? text().theory, ink: 'quiet', style: dashed ? 'dashed' : 'line' };
}

function residualPlot(series: readonly Fitted[], x: ScaledAxis): TemplateResult | typeof nothing {
  const fitted = series.flatMap(({ xs, look, fit }) => {
    if (typeof fit !== 'object') return [];
    const power = fit.kind === 'power';
    const ys = power ? fit.residuals.map((residual) => 100 * Math.expm1(residual)) : fit.residuals;
    return { xs, ys, look, power };
  });
  if (fitted.length === 0) return nothing;
  const reach = fitted
    .flatMap(({ ys }) => ys)
    .reduce((most, residual) => Math.max(most, Math.abs(residual)), 0);
  const limit = roundUp(reach || 1);
  const y = fitAxis(
    [-limit, limit],
    false,
    fitted[0].power ? text().residualShare : text().residual,
  );
  const tick = toDigits(limit / y.unit, 2);
  const figure: Figure = {
    x: { ...x, title: '' },
    y: { ...y, ticks: [-tick, 0, tick] },
    series: [
      { xs: x.range, ys: [0, 0], ink: 'quiet', style: 'thin' },
      ...fitted.map((each) => marks(scaled(each, x, y), each.look)),
    ],
  };
  return html`<minamo-plot
    class="residuals"
    strip
    aria-label=${text().residual}
    .figure=${figure}
  ></minamo-plot>`;
}

export function describeFit(
  { table, axes }: Pick<Analysis, 'table' | 'axes'>,
  fit: Fit | NoFit,
  points: number,
): string[] {
  const words = text().fit;
  if (typeof fit === 'string') return [words[fit]];
  const count = words.points(String(points));
  if (fit.kind === 'power')
    return [words.exponent(withError(fit.exponent)), words.factor(withError(fit.factor)), count];
  const [x, y] = [axes.x, axes.y].map((id) => splitHeading(table.columns[id].heading).unit);
  const after = (unit: string): string => unit.replace(/^1\//, '/');
  const perX = x ? words.per(after(y), x).trim() : after(y);
  return [
    words.slope(`${withError(fit.slope)} ${x === y ? '' : perX}`),
    words.intercept(`${withError(fit.intercept)} ${after(y)}`),
    words.root(`${withError(fit.root)} ${after(x)}`),
    count,
  ];
}

function fits(analysis: Analysis): unknown {
  const { series } = analysis;
  const boxes = series.map(({ label, fit, xs }) =>
    fit
      ? html`<p class="fit filled">
          ${series.length > 1 ? html`<b>${label}</b>` : nothing}
          ${describeFit(analysis, fit, xs.length).map((words) => html`<span>${words}</span>`)}
        </p>`
      : nothing,
  );
  const hasErrors = series.some(({ fit }) => typeof fit === 'object');
  return [boxes, hasErrors ? html`<p class="hint">${text().fit.errors}</p>` : nothing];
}

/** Between its resonances a threshold curve climbs so high that it would flatten the measurements. */
function heightsToShow(measured: readonly number[], { kind, ys }: PlottedCurve): readonly number[] {
  if (kind !== TRACED) return ys;
  const highest = measured.reduce((a, b) => Math.max(a, b), Math.min(...ys));
  return highest > 0 ? ys.map((y) => Math.min(y, HEADROOM * highest)) : ys;
}

function skippedHint(series: readonly Fitted[]): unknown {
  const skipped = series.reduce((sum, each) => sum + each.skipped, 0);
  return skipped > 0 ? html`<p class="hint">${text().skipped(String(skipped))}</p>` : nothing;
}

/** A `plain` graph leaves out the fit's numbers and residuals, as for a theory's points or for young students. */
export function chart(analysis: Analysis | undefined, plain: boolean = false): TemplateResult {
  if (!analysis) return html`<p class="hint">${text().needsColumns}</p>`;
  const { table, axes, series } = analysis;
  if (series.every(({ xs }) => xs.length === 0))
    return html`<p class="hint">${text().noPoints}</p>
      ${skippedHint(series)}`;
  if (!table.graph.theory) return figureOf(analysis, plain, { curves: [], problems: [] });
  if (!theoryOf(table)?.trace) return figureOf(analysis, plain, theoryCurves(table, axes, series));
  return html`${latest(
    () => figureOf(analysis, plain),
    async () => figureOf(analysis, plain, await tracedCurves(table, axes, series)),
  )}`;
}

/** `theory` is undefined while it is being worked out. */
function figureOf(analysis: Analysis, plain: boolean, theory?: PlottedTheory): TemplateResult {
  const { table, axes, series } = analysis;
  const { logX, logY } = table.graph;
  const { curves = [], problems = [] } = theory ?? {};
  const [across, up] = [axes.x, axes.y].map((id) => table.columns[id].heading);
  const measured = series.flatMap(({ ys }) => ys);
  const nearZero = /^lesson \d{1,2} /.test(table.lesson) ? LESSON_NEAR_ZERO : undefined;
  const x = fitAxis(
    [...series, ...curves].flatMap(({ xs }) => xs),
    logX,
    across,
    nearZero?.x,
  );
  const y = fitAxis(
    [...measured, ...curves.flatMap((curve) => heightsToShow(measured, curve))],
    logY,
    up,
    nearZero?.y,
  );
  const fitLines = series.flatMap(({ fit, look }): Series[] =>
    typeof fit === 'object' ? [{ ...curveOf(fit, x, y), ...look, style: 'thin' }] : [],
  );
  // Every series reserves its dash pattern once any has a fit, and the theory takes the next.
  const dash = lookOfSeries(fitLines.length > 0 ? series.length : 0).dash;
  const theoryLook = (curve: PlottedCurve): LegendEntry => ({ ...theoryStyle(curve), dash });
  const figure: Figure = {
    // A heading is too long to stand among the ticks.
    x: { ...x, title: '' },
    y,
    series: [
      ...curves.map((curve) => ({ ...scaled(curve, x, y), ...theoryLook(curve) })),
      ...fitLines,
      ...series.map((each) => marks(scaled(each, x, y), each.look)),
    ],
  };
  const oneOfEach = [...new Map(curves.map((curve) => [curve.kind, curve])).values()];
  const entries: LegendEntry[] = [
    ...series.map(({ label, fit }, i) => ({ ...lookWithFit(i, fit), label })),
    ...oneOfEach.map(theoryLook),
  ];
  const notes = theory ? new Set(curves.flatMap(({ note }) => note?.() ?? [])) : [text().tracing];
  const title = text().against(up, across);
  return untitledGraph('chart', {
    title,
    body: html`<minamo-plot aria-label=${title} .figure=${figure}></minamo-plot>
      ${plain ? nothing : residualPlot(series, x)}`,
    foot: html`<p class="axis-title">${x.title}</p>
      ${entries.length > 1 ? plotLegend(entries) : nothing}`,
    after: html`<div class="chart-notes">
      ${plain ? nothing : fits(analysis)}${skippedHint(series)}${Array.from(notes, (note) => html`<p class="hint">${note}</p>`)}
      ${problems.map((problem) => html`<p class="problem">${problem}</p>`)}
    </div>`,
  });
}
