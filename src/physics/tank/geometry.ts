/** Points and directions in the plane of a tank, in mm. */
import { DEGREE } from '../numerics/scalar.ts';
import type { Point } from './objects.ts';

/** The point that lies `times` the vector `step` away from `from`. */
export function moved(from: Point, step: Point, times: number): Point {
  return [from[0] + times * step[0], from[1] + times * step[1]];
}

export function vectorBetween(from: Point, to: Point): Point {
  return [to[0] - from[0], to[1] - from[1]];
}

export function distanceBetween(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/** A vector of length 1 in the same direction. The zero vector stays as it is. */
export function unit([x, y]: Point): Point {
  const length = Math.hypot(x, y) || 1;
  return [x / length, y / length];
}

/** The vector after a quarter turn anticlockwise. */
export function leftOf([x, y]: Point): Point {
  return [-y, x];
}

/** `angle` is in degrees anticlockwise from +x. */
export function directionAt(angle: number): Point {
  return [Math.cos(angle * DEGREE), Math.sin(angle * DEGREE)];
}

/** The x at which an outline crosses the level y, in order. */
export function crossingsAt(corners: readonly Point[], y: number): number[] {
  const crossings: number[] = [];
  corners.forEach(([x1, y1], i) => {
    const [x0, y0] = corners.at(i - 1)!;
    if (y0 > y !== y1 > y) crossings.push(x0 + ((x1 - x0) * (y - y0)) / (y1 - y0));
  });
  return crossings.sort((a, b) => a - b);
}

export function isInside(corners: readonly Point[], [x, y]: Point): boolean {
  return crossingsAt(corners, y).filter((crossing) => crossing > x).length % 2 === 1;
}
