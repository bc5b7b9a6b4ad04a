/** Two cursors that stay where they are put on a plot, to measure between. */
import { formatSigned } from '../core/numbers.ts';
import type { Figure, Series } from './plot-figure.ts';
import type { PlotPainter } from './plot-painter.ts';

type Values = readonly [x: number, y: number];

export function nearestPoint({ xs, ys }: Series, gap: (x: number) => number): Values {
  let nearest = 0;
  for (let i = 1; i < xs.length; i++) if (gap(xs[i]) < gap(xs[nearest])) nearest = i;
  return [xs[nearest], ys[nearest]];
}

export class Pins {
  /** Values of x. */
  private xs: number[] = [];

  /** A third moves whichever is nearer. */
  put(x: number, figure: Figure): void {
    const [, farther] = this.shown(figure).sort((a, b) => Math.abs(a - x) - Math.abs(b - x));
    this.xs = [...(farther === undefined ? this.shown(figure) : [farther]), x];
  }

  clear(): void {
    this.xs = [];
  }

  /** From the left one to the right one, once there are two. */
  gap(figure: Figure): Values | undefined {
    const [from, to] = this.points(figure);
    return to && [to[0] - from[0], to[1] - from[1]];
  }

  /** Returns the words that go with them, which are empty until there are two. */
  draw(pen: PlotPainter, figure: Figure): string {
    pen.clipped(() => {
      for (const [x, y] of this.points(figure)) {
        pen.verticalLine(pen.x(x), 'caution');
        pen.dot([pen.x(x), pen.y(y)], 'caution', 3);
      }
    });
    const gap = this.gap(figure);
    return gap ? `Δx = ${formatSigned(gap[0], 4)}   Δy = ${formatSigned(gap[1], 3)}` : '';
  }

  /** Those that a moving plot has not left behind. */
  private shown({ x: { range } }: Figure): number[] {
    return this.xs.filter((pinned) => pinned >= range[0] && pinned <= range[1]);
  }

  /** From the left. */
  points(figure: Figure): Values[] {
    const [series] = figure.series;
    if (series.xs.length === 0) return [];
    return this.shown(figure)
      .sort((a, b) => a - b)
      .map((pinned) => nearestPoint(series, (x) => Math.abs(x - pinned)));
  }
}
