/** Outlines for the tunnel, in chords. They face left, into the flow, and turn about the origin. */
import { DEGREE } from '../numerics/scalar.ts';

export type Point = readonly [number, number];
/** Its corners in order. The last joins the first. */
export type Outline = readonly Point[];

/** Corners along each side of a wing, and round a cylinder. */
const WING_CORNERS = 32;
const ROUND_CORNERS = 96;
const PLATE_THICKNESS = 0.04;

/** A NACA four-digit section, with its tail closed. `camber` peaks at 40 % of the chord. */
function wing(thickness: number, camber: number): Outline {
  return Array.from({ length: 2 * WING_CORNERS }, (_, i): Point => {
    const x = (1 + Math.cos((Math.PI * i) / WING_CORNERS)) / 2;
    const half =
      5 *
      thickness *
      (0.2969 * Math.sqrt(x) - 0.126 * x - 0.3516 * x ** 2 + 0.2843 * x ** 3 - 0.1036 * x ** 4);
    const middle = camber * (1 - ((x - 0.4) / (x < 0.4 ? 0.4 : 0.6)) ** 2);
    return [x - 0.5, middle + (i < WING_CORNERS ? half : -half)];
  });
}

export const SHAPES = {
  cylinder: Array.from({ length: ROUND_CORNERS }, (_, i): Point => {
    const angle = (2 * Math.PI * i) / ROUND_CORNERS;
    return [Math.cos(angle) / 2, Math.sin(angle) / 2];
  }),
  plate: [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ].map(([x, y]): Point => [x / 2, (y * PLATE_THICKNESS) / 2]),
  symmetric: wing(0.12, 0),
  cambered: wing(0.12, 0.06),
  none: [],
} as const satisfies Record<string, Outline>;

export interface Pose {
  /** Degrees, nose up. */
  readonly angle: number;
  /** Chords, downstream and up. */
  readonly x: number;
  readonly y: number;
}

/** From the shape's own frame to the tunnel's. */
export function toTunnelFrame([x, y]: Point, pose: Pose): Point {
  const [cos, sin] = [Math.cos(pose.angle * DEGREE), Math.sin(pose.angle * DEGREE)];
  return [pose.x + cos * x + sin * y, pose.y - sin * x + cos * y];
}

export function toShapeFrame([x, y]: Point, pose: Pose): Point {
  return toTunnelFrame([x - pose.x, y - pose.y], { angle: -pose.angle, x: 0, y: 0 });
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** The point of the line from `a` to `b` that is nearest to `point`. */
export function nearestOn(a: Point, b: Point, point: Point): Point {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const along = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy);
  const share = along > 0 ? Math.min(1, along) : 0;
  return [a[0] + share * dx, a[1] + share * dy];
}

/** Where the lines ab and cd meet, as a share of each. Parallel ones give no finite answer. */
export function intersection(a: Point, b: Point, c: Point, d: Point): readonly [number, number] {
  const [abX, abY, cdX, cdY] = [b[0] - a[0], b[1] - a[1], d[0] - c[0], d[1] - c[1]];
  const [acX, acY] = [c[0] - a[0], c[1] - a[1]];
  const cross = abX * cdY - abY * cdX;
  return [(acX * cdY - acY * cdX) / cross, (acX * abY - acY * abX) / cross];
}
