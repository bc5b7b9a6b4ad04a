/** The faces of a tank's barriers and plates, as a ray meets them. */
import { DEGREE, dot } from '../numerics/scalar.ts';
import { distanceBetween, leftOf, moved, unit, vectorBetween } from './geometry.ts';
import type { Point } from './objects.ts';
import type { Stroke } from './shapes.ts';

/** Two pieces of a curved outline that turn by less than this many radians are parts of one smooth face. */
const SMOOTH_TURN = 15 * DEGREE;

/** One straight piece of an outline. */
export interface Face {
  readonly from: Point;
  /** From there to its other end. */
  readonly span: Point;
  /** The unit normals at its two ends. They differ if it stands for part of a curve. */
  readonly normals: readonly [Point, Point];
  readonly isBarrier: boolean;
}

export interface Hit {
  readonly face: Face;
  /** mm along the ray. */
  readonly distance: number;
  /** The unit normal there, on the side that the ray comes from. */
  readonly normal: Point;
}

function withoutRepeats(points: readonly Point[]): Point[] {
  return points.filter((point, i) => i === 0 || distanceBetween(points[i - 1], point) > 1e-6);
}

/** The outline of a barrier's stroke. A round end is drawn square, as far out as its tip. */
export function outlineOfStroke(stroke: Stroke, thickness: number): Point[] {
  const points = withoutRepeats(stroke.points);
  const last = points.length - 1;
  const overhang = stroke.ends === 'round' ? thickness / 2 : 0;
  const side = (sign: number): Point[] =>
    points.map((point, i) => {
      const along = unit(vectorBetween(points[Math.max(0, i - 1)], points[Math.min(last, i + 1)]));
      const outwards = Number(i === last) - Number(i === 0);
      return moved(moved(point, along, outwards * overhang), leftOf(along), (sign * thickness) / 2);
    });
  return [...side(1), ...side(-1).toReversed()];
}

export function facesOf(outline: readonly Point[], isBarrier: boolean, isCurved: boolean): Face[] {
  const corners = withoutRepeats(outline);
  const spans = corners.map((from, i) => vectorBetween(from, corners[(i + 1) % corners.length]));
  const normals = spans.map((span) => leftOf(unit(span)));
  return corners.map((from, i) => {
    const own = normals[i];
    const blended = (other: Point): Point =>
      isCurved && dot(own, other) > Math.cos(SMOOTH_TURN) ? unit(moved(own, other, 1)) : own;
    const [before, after] = [normals.at(i - 1)!, normals[(i + 1) % normals.length]];
    return { from, span: spans[i], normals: [blended(before), blended(after)], isBarrier };
  });
}

/** The first face that a ray meets, not counting one that it starts on. `direction` is a unit vector. */
export function firstHit(faces: readonly Face[], start: Point, direction: Point): Hit | undefined {
  let nearest: { face: Face; distance: number; share: number } | undefined;
  for (const face of faces) {
    const { from, span } = face;
    const [x, y] = [from[0] - start[0], from[1] - start[1]];
    const cross = direction[0] * span[1] - direction[1] * span[0];
    const distance = (x * span[1] - y * span[0]) / cross;
    const share = (x * direction[1] - y * direction[0]) / cross;
    const meets = share > -1e-9 && share < 1 + 1e-9 && distance > 1e-6;
    if (meets && distance < (nearest?.distance ?? Infinity)) nearest = { face, distance, share };
  }
  if (!nearest) return undefined;
  const { face, distance, share } = nearest;
  const normal = unit(moved(face.normals[0], vectorBetween(...face.normals), share));
  return { face, distance, normal: moved([0, 0], normal, dot(normal, direction) > 0 ? -1 : 1) };
}
