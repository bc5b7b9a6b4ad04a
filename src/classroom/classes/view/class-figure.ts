/** Draws everyone's points, the pooled fits and the theory. */
import type { Fit, NoFit } from '../../../physics/numerics/curve-fit.ts';
import { clamp } from '../../../physics/numerics/scalar.ts';
import type { Ink } from '../../../render/inks.ts';
import type { Axis, Figure, Series } from '../../../ui/plot-figure.ts';
import { dashOf, lookOfSeries, type Look } from '../../../ui/plot-looks.ts';
import type { PlotPainter, Point as Position, Stroke } from '../../../ui/plot-painter.ts';
import { shareAlong } from '../../../ui/plot-scales.ts';
import { fitAxis, onAxis, type ScaledAxis } from '../../analysis/axis.ts';
import { curveOf } from '../../analysis/chart.ts';
import { fitOf, type Point } from '../marks/answer-key.ts';
import { keptOf, type ClassPoint, type PooledSeries } from '../marks/pool.ts';
import { withoutWild } from './ranges.ts';

export const THEORY_LOOK: Look = { ink: 'text', style: 'dashed' };
/** A tap picks a point within this share of the axes. */
const REACH = 0.08;

/** A figure needs a series, even if it draws everything itself. */
export function baseline(x: Axis, y: Axis): Series[] {
  return [{ xs: x.range, ys: [y.range[0], y.range[0]], ink: 'line', style: 'thin' }];
}

function drawCross(painter: PlotPainter, [x, y]: Position, radius: number): void {
  for (const way of [radius, -radius]) {
    const end = (side: number): Position => [x + side * radius, y + side * way];
    painter.line([end(-1), end(1)], 'quiet', { width: painter.zoom });
  }
}

export class ClassFigure {
  readonly x: ScaledAxis;
  readonly y: ScaledAxis;
  private readonly points: readonly ClassPoint[];

  /** `pool` must not be empty. */
  constructor(private readonly pool: readonly PooledSeries[]) {
    const [{ key }] = pool;
    const { columns, graph } = key.expected;
    this.points = pool.flatMap(({ points }) => points);
    const theory = pool.flatMap((series) => series.theory?.points ?? []);
    const axis = (name: 'x' | 'y', log: boolean): ScaledAxis => {
      const [values, expected] = [this.points, theory].map((all) => all.map((each) => each[name]));
      const shown = [...withoutWild(values, expected, log), ...expected];
      return fitAxis(shown, log, columns[key.axes![name]].heading);
    };
    [this.x, this.y] = [axis('x', graph.logX), axis('y', graph.logY)];
  }

  /** The points that lie beyond the axes. */
  get beyond(): ClassPoint[] {
    return this.points.filter((point) => this.sharesOf(point).some((at) => at < 0 || at > 1));
  }

  /** `x` and `y` are as the plot gives them. A point beyond the axes counts as being at their edge. */
  nearest(x: number, y: number): ClassPoint | undefined {
    const tapped = [shareAlong(this.x, x), shareAlong(this.y, y)];
    let [best, least]: [ClassPoint | undefined, number] = [undefined, REACH];
    for (const point of this.points) {
      const distance = Math.hypot(
        ...this.sharesOf(point).map((at, i) => clamp(at, 0, 1) - tapped[i]),
      );
      if (distance < least) [best, least] = [point, distance];
    }
    return best;
  }

  /** `group` is the id of the one that is picked out, and `point` that of its point that was tapped. */
  figure(group?: string, point?: string): Figure {
    const { x, y } = this;
    return {
      x: { ...x, title: '' },
      y,
      series: baseline(x, y),
      over: (painter) => {
        painter.clipped(() => this.drawLines(painter, group));
        this.drawPoints(painter, (each) => each.group !== group, 3, group ? 0.25 : 0.8);
        this.drawPoints(painter, (each) => each.group === group, 4.5, 1);
        const tapped = this.points.find(({ id }) => id === point);
        if (tapped) painter.dot(this.positionOf(painter, tapped), 'text', 2 * painter.zoom);
      },
    };
  }

  private sharesOf({ x, y }: Point): number[] {
    return [shareAlong(this.x, onAxis(x, this.x)), shareAlong(this.y, onAxis(y, this.y))];
  }

  private positionOf(painter: PlotPainter, { x, y }: Point): Position {
    return [painter.x(onAxis(x, this.x)), painter.y(onAxis(y, this.y))];
  }

  private drawLines(painter: PlotPainter, group: string | undefined): void {
    const { zoom } = painter;
    const dashed = (look: Look): number[] => dashOf(look).map((length) => length * zoom);
    const drawFit = (fit: Fit | NoFit | undefined, ink: Ink, stroke: Stroke): void => {
      if (typeof fit !== 'object') return;
      const { xs, ys } = curveOf(fit, this.x, this.y);
      const curve = xs.map((x, i): Position => [painter.x(x), painter.y(ys[i])]);
      painter.line(curve, ink, stroke);
    };
    for (const [i, { key, fit, points, theory }] of this.pool.entries()) {
      const { ink } = lookOfSeries(i);
      const dash = dashed(lookOfSeries(i));
      drawFit(fit, ink, { dash, width: 1.5 * zoom, opacity: group ? 0.35 : 1 });
      const own = keptOf(points).filter((each) => each.group === group);
      drawFit(fitOf(key, own), ink, { dash, width: 2 * zoom });
      const expected = (theory?.points ?? [])
        .toSorted((a, b) => a.x - b.x)
        .map((each) => this.positionOf(painter, each));
      painter.line(expected, 'text', { width: zoom, dash: dashed(THEORY_LOOK) });
      if (expected.length === 1) painter.dot(expected[0], 'text', 2 * zoom);
    }
  }

  private drawPoints(
    painter: PlotPainter,
    isWanted: (point: ClassPoint) => boolean,
    size: number,
    opacity: number,
  ): void {
    const { left, right, top, bottom, zoom } = painter;
    for (const [i, { points }] of this.pool.entries()) {
      const { ink, marker } = lookOfSeries(i);
      for (const point of points.filter(isWanted)) {
        const [x, y] = this.positionOf(painter, point);
        const at: Position = [clamp(x, left, right), clamp(y, top, bottom)];
        if (point.isLeftOut) drawCross(painter, at, size * zoom);
        else if (x !== at[0] || y !== at[1]) painter.pin([x, y], ink, zoom);
        else painter.marker(at, marker, ink, size * zoom, opacity);
      }
    }
  }
}
