/** Marks where a pointer, or the keyboard's aim, is on a plot. */
import { clamp } from '../physics/numerics/scalar.ts';
import type { Figure, Series } from './plot-figure.ts';
import type { Pen, Point } from './plot-pen.ts';

const FAINT = { opacity: 0.5 };

/** Returns the values of the point that is nearest across. */
function drawCursor(pen: Pen, { xs, ys }: Series, [across]: Point): [number, number] {
  const gap = (i: number): number => Math.abs(pen.x(xs[i]) - across);
  let nearest = 0;
  for (let i = 1; i < xs.length; i++) if (gap(i) < gap(nearest)) nearest = i;
  const [x, y] = [pen.x(xs[nearest]), pen.y(ys[nearest])];
  pen.clipped(() => {
    pen.upright(x, 'text', FAINT);
    pen.dot([x, y], 'text', 3);
  });
  return [xs[nearest], ys[nearest]];
}

/** Returns the values under it. */
function drawCrosshair(pen: Pen, [across, down]: Point): [number, number] {
  const [x, y] = [clamp(across, pen.left, pen.right), clamp(down, pen.top, pen.bottom)];
  pen.upright(x, 'text', FAINT);
  pen.line(
    [
      [pen.left, y],
      [pen.right, y],
    ],
    'text',
    FAINT,
  );
  return pen.valuesAt([x, y]);
}

/** Returns the words that go with the mark, which are empty if there is none. */
export function drawPointer(pen: Pen, { cursor, crosshair, series }: Figure, at: Point): string {
  if (crosshair) return crosshair.words(...drawCrosshair(pen, at));
  return cursor && series[0].xs.length > 0 ? cursor(...drawCursor(pen, series[0], at)) : '';
}
