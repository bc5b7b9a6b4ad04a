/** Turns a figure into uPlot's options. */
import UPlot from 'uplot';
import type { Ink, Palette } from '../render/inks.ts';
import { marginsOf, type Figure, type Series, type Size } from './plot-figure.ts';
import { dashOf, hasMarkers, markerPath, SIZES, type Marker } from './plot-looks.ts';
import { PlotPainter, plotFont, type Point } from './plot-painter.ts';
import { drawPointer, type Pins } from './plot-cursors.ts';
import { logTicks, tickLabel } from './plot-scales.ts';

/** What the options read each time they draw, so that they outlive one figure. */
export interface PlotState {
  readonly figure: Figure;
  readonly palette: Palette;
  /** The font size ÷ `BASE_FONT_SIZE`. */
  readonly zoom: number;
  readonly enlarged: boolean;
  /** How much a transform magnifies the plot. uPlot's sizes are multiplied by it, and a painter's are not. */
  readonly magnification: number;
  /** Where a pointer is on the plot, or where the keys have aimed. */
  readonly pointer: Point | undefined;
  readonly pins: Pins;
}

/** The least CSS pixels between ticks. */
const TICK_SPACE = { x: 46, y: 24 };
/** As the last two digits of a hex colour. Dots are pale, so that a line through them shows. */
const OPACITY = { shade: '2e', dots: 'a0' };

/** The parts of a figure that its options hold fixed. A change in them needs new options. */
export function optionsKeyOf(state: PlotState): string {
  const { figure, magnification } = state;
  const looks = figure.series.map((each) => [
    each.ink,
    each.style,
    each.shade,
    each.marker,
    each.dash,
  ]);
  const axes = [figure.x, figure.y].map(({ log, ticks }) => [log, ticks === undefined]);
  return JSON.stringify([looks, axes, marginsOf(state), magnification]);
}

export function dataOf({ series }: Figure): UPlot.AlignedData {
  // In uPlot's second mode each series has its own xs, which its types do not describe.
  return [null, ...series.map(({ xs, ys }) => [xs, ys])] as unknown as UPlot.AlignedData;
}

export function painterOf(chart: UPlot, { palette, zoom, magnification }: PlotState): PlotPainter {
  return new PlotPainter(chart, palette, zoom, UPlot.pxRatio * magnification);
}

/** `radius` is in the canvas's pixels. */
function markerPaths(marker: Marker, radius: number): UPlot.Series.PathBuilder {
  return (chart, index) => {
    const [xs, ys] = chart.data[index] as unknown as ArrayLike<number>[];
    const markers = Array.from(xs, (x, i) => {
      const [left, top] = [chart.valToPos(x, 'x', true), chart.valToPos(ys[i], 'y', true)];
      return Number.isFinite(left + top) ? markerPath(marker, left, top, radius) : '';
    });
    return { stroke: null, fill: new Path2D(markers.join('')) };
  };
}

function seriesOptions(state: PlotState, series: Series): UPlot.Series {
  const { ink, style = 'line', marker = 'circle', shade } = series;
  const scale = state.zoom * state.magnification;
  const colour = (): string => state.palette[ink];
  const dots = hasMarkers(series);
  const tint = ({ ctx }: UPlot): string => {
    // The canvas reads any opaque colour back as six hex digits.
    ctx.save();
    ctx.fillStyle = colour();
    const hex = ctx.fillStyle;
    ctx.restore();
    return hex + (dots ? OPACITY.dots : OPACITY.shade);
  };
  const paths = dots
    ? markerPaths(marker, SIZES[style] * scale * UPlot.pxRatio)
    : UPlot.paths.linear!();
  return {
    facets: [
      { scale: 'x', auto: false },
      { scale: 'y', auto: false },
    ],
    // uPlot would draw a stray line for an empty series.
    paths: (chart, index, first, last) => (last < first ? null : paths(chart, index, first, last)),
    stroke: colour,
    width: dots ? 0 : SIZES[style] * scale,
    dash: dashOf(series).map((length) => length * scale * UPlot.pxRatio),
    fill: style === 'marks' ? colour : dots || shade ? tint : undefined,
    fillTo: () => state.figure.y.range[shade === 'above' ? 1 : 0],
    points: { show: false },
    pxAlign: 0,
  };
}

/** Unless the graph is enlarged, the x axis's title takes the place of the last ticks' numbers. */
function clearOfTitle(chart: UPlot, state: PlotState, title: string, tick: number): boolean {
  if (state.enlarged || !title) return true;
  const painter = painterOf(chart, state);
  chart.ctx.save();
  const needed = painter.widthOf(title) + painter.widthOf(tickLabel(tick)) / 2 + 8 * state.zoom;
  chart.ctx.restore();
  return painter.right + marginsOf(state).right - painter.x(tick) > needed;
}

/** A projector washes out grey. */
function wordsInk({ enlarged }: PlotState): Ink {
  return enlarged ? 'text' : 'quiet';
}

function axisOptions(state: PlotState, key: 'x' | 'y'): UPlot.Axis {
  const { magnification } = state;
  const zoom = state.zoom * magnification;
  const margins = marginsOf(state);
  const space = zoom * TICK_SPACE[key];
  const { log, ticks } = state.figure[key];
  const chosen: UPlot.Axis.Splits = ({ bbox }, _index, low, high) => {
    const length = (key === 'x' ? bbox.width : bbox.height) / UPlot.pxRatio;
    return [...(state.figure[key].ticks ?? logTicks(low, high, 1 + length / (0.8 * space)))];
  };
  const label = (chart: UPlot, tick: number): string | null => {
    const { title } = state.figure.x;
    const shown = key === 'y' || (title !== undefined && clearOfTitle(chart, state, title, tick));
    return shown ? tickLabel(tick) : null;
  };
  return {
    scale: key,
    size: magnification * (key === 'x' ? margins.bottom : margins.left),
    gap: 5 * magnification,
    space,
    font: plotFont(zoom),
    stroke: () => state.palette[wordsInk(state)],
    ticks: { show: false },
    grid: { stroke: () => state.palette.line, width: 0.5 * magnification },
    ...((log || ticks) && { splits: chosen }),
    filter: (_chart, splits) => splits,
    values: (chart, splits) => splits.map((tick) => label(chart, tick)),
  };
}

export function optionsFor(state: PlotState, size: Size): UPlot.Options {
  const { figure, zoom, magnification } = state;
  const { top, right } = marginsOf(state);
  const scale = (key: 'x' | 'y'): UPlot.Scale => ({
    time: false,
    auto: false,
    distr: figure[key].log ? 3 : 1,
    range: () => [...state.figure[key].range],
  });
  const withPainter = (draw: (painter: PlotPainter) => void) => (chart: UPlot) => {
    // uPlot remembers the context's state, so it must be left as it was found.
    chart.ctx.save();
    chart.ctx.scale(UPlot.pxRatio * magnification, UPlot.pxRatio * magnification);
    draw(painterOf(chart, state));
    chart.ctx.restore();
  };
  const over = (painter: PlotPainter): void => {
    const { x, y } = state.figure;
    const ink = wordsInk(state);
    if (x.title && state.enlarged) {
      const middle: Point = [(painter.left + painter.right) / 2, painter.bottom + 25 * zoom];
      painter.label(x.longTitle ?? x.title, middle, ink, 'center');
    } else if (x.title) {
      painter.label(x.title, [painter.right + right, painter.bottom + 10 * zoom], ink, 'right');
    }
    state.figure.over?.(painter);
    const pinned = state.pins.draw(painter, state.figure);
    const reading = state.pointer ? drawPointer(painter, state.figure, state.pointer) : pinned;
    // The reading and the title share a line, so the title is left out if both do not fit.
    const crowded = reading && painter.widthOf(`${y.title} ${reading}`) > painter.right;
    if (y.title && !crowded) painter.label(y.title, [0, 7 * zoom], ink);
    if (reading) painter.label(reading, [painter.right, 7 * zoom], 'text', 'right');
  };
  return {
    ...size,
    mode: 2,
    padding: [top * magnification, right * magnification, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    select: { show: false, left: 0, top: 0, width: 0, height: 0 },
    scales: { x: scale('x'), y: scale('y') },
    axes: [axisOptions(state, 'x'), axisOptions(state, 'y')],
    series: [{}, ...figure.series.map((series) => seriesOptions(state, series))],
    hooks: {
      drawAxes: [withPainter((painter) => state.figure.under?.(painter))],
      draw: [withPainter(over)],
    },
  };
}
