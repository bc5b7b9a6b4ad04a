import type { Surround } from '../../../render/export-canvas.ts';
import type { Projection } from '../../../render/liquid/looks/projection.ts';

/** The wall's colours, from left to right. */
const SHEEN = ['#10151b', '#1a222b', '#2c3843', '#56656f', '#1c242c'];

/** The rim, with the inside of the wall under it. The 3-D view shows that, and a long exposure holds only the liquid. */
export function withInnerWall(rim: Surround, projection: Projection, radius: number): Surround {
  return {
    clipPath: () => rim.clipPath(),
    opening: (size) => rim.opening(size),
    paint(context, size) {
      const middle = size / 2;
      // It laps over the picture's edge, which is jagged.
      const across = (0.995 * middle * radius) / projection.halfSpan;
      const wall = new Path2D();
      wall.rect(0, 0, size, size);
      wall.ellipse(middle, middle, across, across * projection.cosTilt, 0, 0, 2 * Math.PI);
      const sheen = context.createLinearGradient(middle - across, 0, middle + across, 0);
      SHEEN.forEach((colour, i) => sheen.addColorStop(i / (SHEEN.length - 1), colour));
      context.save();
      context.clip(rim.opening(size));
      context.fillStyle = sheen;
      context.fill(wall, 'evenodd');
      context.restore();
      rim.paint(context, size);
    },
  };
}
