import type { Sketch } from '../../render/canvas2d/sketch.ts';

/** A marker buoy with its waterline at (x, y), leaning with a surface of that slope. */
export function drawFloat(sketch: Sketch, x: number, y: number, slope: number): void {
  const { context, point } = sketch;
  context.save();
  context.translate(sketch.x(x), sketch.y(y));
  context.rotate(-Math.atan(slope));
  context.translate(-sketch.x(x), -sketch.y(y));
  sketch.line(x, y, x, y + 27 * point).stroke('text', 1.5);
  sketch
    .line(x, y + 27 * point, x + 11 * point, y + 23 * point)
    .to(x, y + 19 * point)
    .fill('caution');
  sketch.ball(x, y + 2 * point, 8 * point, 'rose');
  context.restore();
}
