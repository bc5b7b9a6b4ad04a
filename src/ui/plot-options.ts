/** Turns a figure into uPlot's options. */
import UPlot from 'uplot';
import type { Palette } from '../render/inks.ts';
import { marginsOf, type Figure, type Series, type Size } from './plot-figure.ts';
import { PlotPainter, plotFont, type Point } from './plot-painter.ts';
import { drawPointer, type Pins } from './plot-cursors.ts';
import { logTicks, tickLabel } from './plot-scales.ts';

/** What the options read each time they draw, so that they outlive one figure. */
export interface PlotState {
  readonly figure: Figure;
  readonly palette: Palette;
  /** The font size ÷ `BASE_FONT_SIZE`. */
  readonly zoom: number;
  /** Where a pointer is on the plot, or where the keys have aimed. */
  readonly pointer: Point | undefined;
  readonly pins: Pins;
}

/** The least CSS pixels between ticks. */
const TICK_SPACE = { x: 46, y: 24 };
const WIDTHS = { line: 2, thin: 1.25, dashed: 1.25, dots: 0, marks: 0 };
/** As the last two digits of a hex colour. Dots are pale, so that a line through them shows. */
const OPACITY = { shade: '2e', dots: 'a0' };

/** The parts of a figure that its options hold fixed. A change in them needs new options. */
export function optionsKeyOf({ figure, zoom }: PlotState): string {
  const looks = figure.series.map(({ ink, style, shade }) => [ink, style, shade]);
  const axes = [figure.x, figure.y].map(({ log, ticks }) => [log, ticks === undefined]);
  return JSON.stringify([looks, axes, marginsOf(figure, zoom)]);
}

export function dataOf({ series }: Figure): UPlot.AlignedData {
  // In uPlot's second mode each series has its own xs, which its types do not describe.
  return [null, ...series.map(({ xs, ys }) => [xs, ys])] as unknown as UPlot.AlignedData;
}

function seriesOptions(state: PlotState, { ink, style = 'line', shade }: Series): UPlot.Series {
  const colour = (): string => state.palette[ink];
  const dots = style === 'dots' || style === 'marks';
  const tint = ({ ctx }: UPlot): string => {
    // The canvas reads any opaque colour back as six hex digits.
    ctx.save();
    ctx.fillStyle = colour();
    const hex = ctx.fillStyle;
    ctx.restore();
    return hex + (dots ? OPACITY.dots : OPACITY.shade);
  };
  const paths = dots ? UPlot.paths.points!() : UPlot.paths.linear!();
  return {
    facets: [
      { scale: 'x', auto: false },
      { scale: 'y', auto: false },
    ],
    // uPlot would draw a stray line for an empty series.
    paths: (chart, index, first, last) =>
      last < first ? null : (paths as UPlot.Series.PathBuilder)(chart, index, first, last),
    stroke: colour,
    width: WIDTHS[style],
    dash: style === 'dashed' ? [4 * UPlot.pxRatio, 3 * UPlot.pxRatio] : undefined,
    fill: style === 'marks' ? colour : dots || shade ? tint : undefined,
    fillTo: () => state.figure.y.range[shade === 'above' ? 1 : 0],
    points: { show: false, size: style === 'marks' ? 7 : 4, width: 0 },
    pxAlign: 0,
  };
}

/** An x axis has no room for its title on a line of its own, so it takes the last tick's place. */
function clearOfTitle(chart: UPlot, title: string, tick: number, zoom: number): boolean {
  const space = chart.bbox.width / UPlot.pxRatio - chart.valToPos(tick, 'x');
  return space + 12 > zoom * (8 + 6 * title.length + 3.5 * tickLabel(tick).length);
}

function axisOptions(state: PlotState, key: 'x' | 'y'): UPlot.Axis {
  const { zoom } = state;
  const margins = marginsOf(state.figure, zoom);
  const space = zoom * TICK_SPACE[key];
  const { log, ticks } = state.figure[key];
  const chosen: UPlot.Axis.Splits = ({ bbox }, _index, low, high) => {
    const length = (key === 'x' ? bbox.width : bbox.height) / UPlot.pxRatio;
    return [...(state.figure[key].ticks ?? logTicks(low, high, 1 + length / (0.8 * space)))];
  };
  const label = (chart: UPlot, tick: number): string | null => {
    const { title } = state.figure.x;
    const shown = key === 'y' || (title !== undefined && clearOfTitle(chart, title, tick, zoom));
    return shown ? tickLabel(tick) : null;
  };
  return {
    scale: key,
    size: key === 'x' ? margins.bottom : margins.left,
    gap: 5,
    space,
    font: plotFont(zoom),
    stroke: () => state.palette.quiet,
    ticks: { show: false },
    grid: { stroke: () => state.palette.line, width: 0.5 },
    ...((log || ticks) && { splits: chosen }),
    filter: (_chart, splits) => splits,
    values: (chart, splits) => splits.map((tick) => label(chart, tick)),
  };
}

export function optionsFor(state: PlotState, size: Size): UPlot.Options {
  const { figure, zoom } = state;
  const { top, right } = marginsOf(figure, zoom);
  const scale = (key: 'x' | 'y'): UPlot.Scale => ({
    time: false,
    auto: false,
    distr: figure[key].log ? 3 : 1,
    range: () => [...state.figure[key].range],
  });
  const withPainter = (draw: (painter: PlotPainter) => void) => (chart: UPlot) => {
    // uPlot remembers the context's state, so it must be left as it was found.
    chart.ctx.save();
    chart.ctx.scale(UPlot.pxRatio, UPlot.pxRatio);
    draw(new PlotPainter(chart, state.palette, zoom, UPlot.pxRatio));
    chart.ctx.restore();
  };
  const over = (painter: PlotPainter): void => {
    const { x, y } = state.figure;
    if (x.title)
      painter.label(x.title, [painter.right + right, painter.bottom + 10 * zoom], 'quiet', 'right');
    state.figure.over?.(painter);
    const pinned = state.pins.draw(painter, state.figure);
    const reading = state.pointer ? drawPointer(painter, state.figure, state.pointer) : pinned;
    // The reading and the title share a line, so the title is left out if both do not fit.
    const crowded = reading && painter.widthOf(`${y.title} ${reading}`) > painter.right;
    if (y.title && !crowded) painter.label(y.title, [0, 7 * zoom], 'quiet');
    if (reading) painter.label(reading, [painter.right, 7 * zoom], 'text', 'right');
  };
  return {
    ...size,
    mode: 2,
    padding: [top, right, 0, 0],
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
