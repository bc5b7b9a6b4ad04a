/** Where an object is, how large it is and which way it points, whatever its kind. Lengths are in mm. */
import { nearestOn } from '../../../physics/flow/shapes.ts';
import { distanceBetween, isInside } from '../../../physics/tank/geometry.ts';
import { DEGREE } from '../../../physics/numerics/scalar.ts';
import {
  isShallows,
  isSource,
  type Point,
  type TankObject,
} from '../../../physics/tank/objects.ts';
import { FAR, outlineOf, relativeTo, strokesOf } from '../../../physics/tank/shapes.ts';

/** The point that it turns about. */
export function centreOf(object: TankObject): Point {
  if (!('points' in object)) return [object.x, object.y];
  const { points } = object;
  const mean = (axis: number): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/** Degrees anticlockwise from +x. */
export function directionOf(from: Point, to: Point): number {
  return Math.atan2(to[1] - from[1], to[0] - from[0]) / DEGREE;
}

/** The way it faces, the direction of a line from end to end, or that of a plate's first edge. */
export function angleOf(object: TankObject): number | undefined {
  if (!('points' in object)) return 'angle' in object ? object.angle : undefined;
  return directionOf(object.points[0], object.points.at(object.kind === 'plate' ? 1 : -1)!);
}

/** The distance across it, or across all its slits. A source has no size. */
export function sizeOf(object: TankObject): number | undefined {
  if (isSource(object)) return undefined;
  if (object.kind === 'slits') return Math.max(0, object.count - 1) * object.pitch + object.gap;
  if ('size' in object) return object.size;
  const centre = centreOf(object);
  return 2 * Math.max(...object.points.map((point) => distanceBetween(point, centre)));
}

/** The lines that it is drawn along. A point source is a line of no length. */
export function linesOf(object: TankObject): (readonly Point[])[] {
  if (object.kind === 'bar') return [[relativeTo(object, 0, -FAR), relativeTo(object, 0, FAR)]];
  if (isSource(object)) return [[centreOf(object), centreOf(object)]];
  if (!isShallows(object)) return strokesOf(object).map(({ points }) => points);
  const outline = outlineOf(object);
  return [[...outline, outline[0]]];
}

/** The point of its lines that is nearest to `target`. */
export function nearestPoint(object: TankObject, target: Point): Point {
  let [nearest, least] = [centreOf(object), Infinity];
  for (const line of linesOf(object)) {
    for (let i = 1; i < line.length; i++) {
      const point = nearestOn(line[i - 1], line[i], target);
      const away = distanceBetween(point, target);
      if (away < least) [nearest, least] = [point, away];
    }
  }
  return nearest;
}

/** Whether it is a plate that lies under this point. */
export function covers(object: TankObject, point: Point): boolean {
  return isShallows(object) && isInside(outlineOf(object), point);
}

/** The point of the object that is last to leave the stage. It must stay on, so that a finger can reach it. */
export function anchorOf(object: TankObject): Point {
  if (!('points' in object)) return centreOf(object);
  if (covers(object, [0, 0])) return [0, 0];
  // A square that grows from the centre first meets a line at one of its points, or on a diagonal.
  const [line] = linesOf(object);
  const onDiagonals = line.slice(1).flatMap(([x1, y1], i) => {
    const [x0, y0] = line[i];
    return [1, -1]
      .map((slope) => (slope * x0 - y0) / (y1 - y0 - slope * (x1 - x0)))
      .filter((share) => share > 0 && share < 1)
      .map((share): Point => [x0 + share * (x1 - x0), y0 + share * (y1 - y0)]);
  });
  const halfSide = ([x, y]: Point): number => Math.max(Math.abs(x), Math.abs(y));
  return [...line, ...onDiagonals].reduce(
    (best, point) => (halfSide(point) < halfSide(best) - 1e-6 ? point : best),
    nearestPoint(object, [0, 0]),
  );
}
