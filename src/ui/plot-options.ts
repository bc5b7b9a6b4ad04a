/** Turns a figure into uPlot's options. */
import UPlot from 'uplot';
import { marginsOf, type Figure, type Palette, type Series, type Size } from './plot-figure.ts';
import { Pen, PLOT_FONT } from './plot-pen.ts';
import { logTicks, tickLabel } from './plot-scales.ts';

/** What the options read each time they draw, so that they outlive one figure. */
export interface Scene {
  readonly figure: Figure;
  readonly palette: Palette;
  /** CSS pixels from the plot's left edge, while a pointer is on it. */
  readonly pointer: number | undefined;
}

/** The least CSS pixels between ticks. */
const TICK_SPACE = { x: 46, y: 24 };
const WIDTHS = { line: 2, thin: 1.25, dashed: 1.25, dots: 0 };
/** As the last two digits of a hex colour. Dots are pale, so that a line through them shows. */
const OPACITY = { shade: '2e', dots: 'a0' };

/** The parts of a figure that its options hold fixed. A change in them needs new options. */
export function buildOf(figure: Figure): string {
  const looks = figure.series.map(({ ink, style, shade }) => [ink, style, shade]);
  const axes = [figure.x, figure.y].map(({ log, ticks }) => [log, ticks === undefined]);
  return JSON.stringify([looks, axes, marginsOf(figure)]);
}

export function dataOf({ series }: Figure): UPlot.AlignedData {
  // In uPlot's second mode each series has its own xs, which its types do not describe.
  return [null, ...series.map(({ xs, ys }) => [xs, ys])] as unknown as UPlot.AlignedData;
}

function seriesOptions(scene: Scene, { ink, style = 'line', shade }: Series): UPlot.Series {
  const colour = (): string => scene.palette[ink];
  const dots = style === 'dots';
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
    fill: dots || shade ? tint : undefined,
    fillTo: () => scene.figure.y.range[shade === 'above' ? 1 : 0],
    points: { show: false, size: 4, width: 0 },
    pxAlign: 0,
  };
}

/** An x axis has no room for its title on a line of its own, so it takes the last tick's place. */
function clearOfTitle(chart: UPlot, title: string, tick: number): boolean {
  const room = chart.bbox.width / UPlot.pxRatio - chart.valToPos(tick, 'x');
  return room + 4 > 6 * title.length + 3.5 * tickLabel(tick).length;
}

function axisOptions(scene: Scene, key: 'x' | 'y'): UPlot.Axis {
  const margins = marginsOf(scene.figure);
  const { log, ticks } = scene.figure[key];
  const chosen: UPlot.Axis.Splits = ({ bbox }, _index, low, high) => {
    const length = (key === 'x' ? bbox.width : bbox.height) / UPlot.pxRatio;
    return [
      ...(scene.figure[key].ticks ?? logTicks(low, high, 1 + length / (0.8 * TICK_SPACE[key]))),
    ];
  };
  const label = (chart: UPlot, tick: number): string | null => {
    const { title } = scene.figure.x;
    const shown = key === 'y' || (title !== undefined && clearOfTitle(chart, title, tick));
    return shown ? tickLabel(tick) : null;
  };
  return {
    scale: key,
    size: key === 'x' ? margins.bottom : margins.left,
    gap: 5,
    space: TICK_SPACE[key],
    font: PLOT_FONT,
    stroke: () => scene.palette.quiet,
    ticks: { show: false },
    grid: { stroke: () => scene.palette.line, width: 0.5 },
    ...((log || ticks) && { splits: chosen }),
    filter: (_chart, splits) => splits,
    values: (chart, splits) => splits.map((tick) => label(chart, tick)),
  };
}

function drawCursor(pen: Pen, { figure, pointer }: Scene): void {
  const { xs, ys } = figure.series[0];
  if (!figure.cursor || pointer === undefined || xs.length === 0) return;
  const gap = (i: number): number => Math.abs(pen.x(xs[i]) - pointer);
  let nearest = 0;
  for (let i = 1; i < xs.length; i++) if (gap(i) < gap(nearest)) nearest = i;
  const [x, y] = [pen.x(xs[nearest]), pen.y(ys[nearest])];
  pen.clipped(() => {
    pen.line(
      [
        [x, pen.top],
        [x, pen.bottom],
      ],
      'text',
      { opacity: 0.5 },
    );
    pen.dot([x, y], 'text', 3);
  });
  pen.label(figure.cursor(xs[nearest], ys[nearest]), [pen.right, 7], 'text', 'right');
}

export function optionsFor(scene: Scene, size: Size): UPlot.Options {
  const { figure } = scene;
  const { top, right } = marginsOf(figure);
  const scale = (key: 'x' | 'y'): UPlot.Scale => ({
    time: false,
    auto: false,
    distr: figure[key].log ? 3 : 1,
    range: () => [...scene.figure[key].range],
  });
  const withPen = (draw: (pen: Pen) => void) => (chart: UPlot) => {
    // uPlot remembers the context's state, so it must be left as it was found.
    chart.ctx.save();
    chart.ctx.scale(UPlot.pxRatio, UPlot.pxRatio);
    draw(new Pen(chart, scene.palette, UPlot.pxRatio));
    chart.ctx.restore();
  };
  const over = (pen: Pen): void => {
    const { x, y } = scene.figure;
    if (y.title) pen.label(y.title, [0, 7], 'quiet');
    if (x.title) pen.label(x.title, [pen.right + right, pen.bottom + 10], 'quiet', 'right');
    scene.figure.over?.(pen);
    drawCursor(pen, scene);
  };
  return {
    ...size,
    mode: 2,
    padding: [top, right, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    select: { show: false, left: 0, top: 0, width: 0, height: 0 },
    scales: { x: scale('x'), y: scale('y') },
    axes: [axisOptions(scene, 'x'), axisOptions(scene, 'y')],
    series: [{}, ...figure.series.map((series) => seriesOptions(scene, series))],
    hooks: { drawAxes: [withPen((pen) => scene.figure.under?.(pen))], draw: [withPen(over)] },
  };
}
