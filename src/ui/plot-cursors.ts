/** A plot's cursors: the one that follows the pointer or the keys, and two pins to measure between. */
import { formatSigned } from '../core/numbers.ts';
import { clamp } from '../physics/numerics/scalar.ts';
import type { Figure, Series } from './plot-figure.ts';
import type { PlotPainter, Point } from './plot-painter.ts';

type Values = readonly [x: number, y: number];

function nearestPoint({ xs, ys }: Series, gap: (x: number) => number): Values {
  let nearest = 0;
  for (let i = 1; i < xs.length; i++) if (gap(xs[i]) < gap(xs[nearest])) nearest = i;
  return [xs[nearest], ys[nearest]];
}

export class Pins {
  /** Values of x. */
  private xs: number[] = [];

  /** Adds a pin. If there are two already, it moves the nearer one. */
  put(x: number, figure: Figure): void {
    const [, farther] = this.shown(figure).sort((a, b) => Math.abs(a - x) - Math.abs(b - x));
    this.xs = [...(farther === undefined ? this.shown(figure) : [farther]), x];
  }

  clear(): void {
    this.xs = [];
  }

  /** The differences in x and y from the left pin to the right one, once there are two. */
  gap(figure: Figure): Values | undefined {
    const [from, to] = this.points(figure);
    return to && [to[0] - from[0], to[1] - from[1]];
  }

  /** Returns the words that go with them, which are empty until there are two. */
  draw(painter: PlotPainter, figure: Figure): string {
    painter.clipped(() => {
      for (const [x, y] of this.points(figure)) {
        painter.verticalLine(painter.x(x), 'caution');
        painter.dot([painter.x(x), painter.y(y)], 'caution', 3);
      }
    });
    const gap = this.gap(figure);
    return gap ? `Δx = ${formatSigned(gap[0], 4)}   Δy = ${formatSigned(gap[1], 3)}` : '';
  }

  /** The pins that are still within the range of the x axis. */
  private shown({ x: { range } }: Figure): number[] {
    return this.xs.filter((pinned) => pinned >= range[0] && pinned <= range[1]);
  }

  /** The data point nearest to each pin, from left to right. */
  points(figure: Figure): Values[] {
    const [series] = figure.series;
    if (series.xs.length === 0) return [];
    return this.shown(figure)
      .sort((a, b) => a - b)
      .map((pinned) => nearestPoint(series, (x) => Math.abs(x - pinned)));
  }
}

const FAINT = { opacity: 0.5 };

/** Returns the values of the point that is nearest across. */
function drawCursor(
  painter: PlotPainter,
  series: Series,
  [across]: Point,
): readonly [number, number] {
  const nearest = nearestPoint(series, (x) => Math.abs(painter.x(x) - across));
  const [x, y] = [painter.x(nearest[0]), painter.y(nearest[1])];
  painter.clipped(() => {
    painter.verticalLine(x, 'text', FAINT);
    painter.dot([x, y], 'text', 3);
  });
  return nearest;
}

/** Returns the values of x and y under the crosshair. */
function drawCrosshair(painter: PlotPainter, [across, down]: Point): [number, number] {
  const [x, y] = [
    clamp(across, painter.left, painter.right),
    clamp(down, painter.top, painter.bottom),
  ];
  painter.verticalLine(x, 'text', FAINT);
  const at = (edge: number): Point => [edge, y];
  painter.line([at(painter.left), at(painter.right)], 'text', FAINT);
  return painter.valuesAt([x, y]);
}

/** Returns the words that go with the mark, which are empty if there is none. */
export function drawPointer(
  painter: PlotPainter,
  { cursor, crosshair, series }: Figure,
  at: Point,
): string {
  if (crosshair) return crosshair.label(...drawCrosshair(painter, at));
  return cursor && series[0].xs.length > 0 ? cursor(...drawCursor(painter, series[0], at)) : '';
}
