/** Marks where a pointer, or the keyboard's aim, is on a plot. */
import { clamp } from '../physics/numerics/scalar.ts';
import type { Figure, Series } from './plot-figure.ts';
import type { PlotPainter, Point } from './plot-painter.ts';
import { nearestPoint } from './plot-pins.ts';

const FAINT = { opacity: 0.5 };

/** Returns the values of the point that is nearest across. */
function drawCursor(pen: PlotPainter, series: Series, [across]: Point): readonly [number, number] {
  const nearest = nearestPoint(series, (x) => Math.abs(pen.x(x) - across));
  const [x, y] = [pen.x(nearest[0]), pen.y(nearest[1])];
  pen.clipped(() => {
    pen.verticalLine(x, 'text', FAINT);
    pen.dot([x, y], 'text', 3);
  });
  return nearest;
}

/** Returns the values under it. */
function drawCrosshair(pen: PlotPainter, [across, down]: Point): [number, number] {
  const [x, y] = [clamp(across, pen.left, pen.right), clamp(down, pen.top, pen.bottom)];
  pen.verticalLine(x, 'text', FAINT);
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
export function drawPointer(
  pen: PlotPainter,
  { cursor, crosshair, series }: Figure,
  at: Point,
): string {
  if (crosshair) return crosshair.label(...drawCrosshair(pen, at));
  return cursor && series[0].xs.length > 0 ? cursor(...drawCursor(pen, series[0], at)) : '';
}
