/** What a finger takes hold of: a handle of the selected object, or an object itself. */
import { distanceBetween } from '../../../physics/tank/geometry.ts';
import { clamp } from '../../../physics/numerics/scalar.ts';
import type { Point, TankObject } from '../../../physics/tank/objects.ts';
import { relativeTo } from '../../../physics/tank/shapes.ts';
import { keptOnStage, movedBy, resizedTo, turnedTo, withCorner } from './edits.ts';
import { angleOf, centreOf, covers, directionOf, nearestPoint, sizeOf } from './geometry.ts';

/** The object after a finger has gone from one point to another. */
export type Drag = (from: Point, to: Point) => TankObject;

export interface Handle {
  readonly role: 'turn' | 'resize' | 'corner';
  readonly at: Point;
  /** The point that a line joins it to. */
  readonly stem: Point;
  readonly drag: Drag;
}

/** A plate with more corners than this has no handles on them. */
const MOST_CORNERS = 4;

/** A drag moves by whole millimetres, which keeps the numbers and the link short. */
function shiftOf(from: Point, to: Point): Point {
  return [Math.round(to[0] - from[0]), Math.round(to[1] - from[1])];
}

export function moving(object: TankObject): Drag {
  return (from, to) => movedBy(object, ...shiftOf(from, to));
}

function cornerHandles(object: TankObject, width: number): Handle[] {
  if (!('points' in object) || object.kind === 'path' || object.points.length > MOST_CORNERS)
    return [];
  return object.points.map((corner, index) => ({
    role: 'corner',
    at: corner,
    stem: corner,
    drag(from, to) {
      const [x, y] = shiftOf(from, to).map((mm, axis) => {
        const furthest = Math.max(width / 2, Math.abs(corner[axis]));
        return clamp(corner[axis] + mm, -furthest, furthest);
      });
      return withCorner(object, index, [x, y]);
    },
  }));
}

/** Each is where it would best be, whether or not there is room. */
function wantedHandles(object: TankObject, width: number, finger: number): Handle[] {
  const handles = cornerHandles(object, width);
  const [stem, angle, size] = [centreOf(object), angleOf(object), sizeOf(object)];
  // A straight barrier's ends both turn it and resize it.
  if (angle === undefined || object.kind === 'wall') return handles;
  const frame = { x: stem[0], y: stem[1], angle };
  handles.push({
    role: 'turn',
    at: relativeTo(frame, 1.4 * finger, 0),
    stem,
    drag: (from, to) =>
      turnedTo(object, Math.round(angle + directionOf(stem, to) - directionOf(stem, from))),
  });
  if (!size) return handles;
  const [alongX, alongY] = relativeTo({ x: 0, y: 0, angle }, 0, 1);
  handles.push({
    role: 'resize',
    at: relativeTo(frame, 0, size / 2),
    stem,
    drag(from, to) {
      const outwards = (to[0] - from[0]) * alongX + (to[1] - from[1]) * alongY;
      return resizedTo(object, Math.round(size + 2 * outwards));
    },
  });
  return handles;
}

/** The nearest place on the stage that is a finger's width from all that are `taken`. */
function freePlace(wanted: Point, taken: readonly Point[], width: number, finger: number): Point {
  const furthest = width / 2 - finger / 3;
  const inside = (point: Point): Point => [
    clamp(point[0], -furthest, furthest),
    clamp(point[1], -furthest, furthest),
  ];
  const [x, y] = inside(wanted);
  const outwards = directionOf(taken[0], wanted);
  for (let away = 0; away < width; away += finger / 8) {
    for (const turn of [0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180]) {
      const place = inside(relativeTo({ x, y, angle: outwards + turn }, away, 0));
      if (taken.every((other) => distanceBetween(place, other) >= finger)) return place;
    }
  }
  return [x, y];
}

/** They keep `finger` mm from each other, and from the object's centre, by which it is moved. */
export function handlesOf(object: TankObject, width: number, finger: number): Handle[] {
  const taken = [centreOf(object)];
  return wantedHandles(object, width, finger).map((handle) => {
    const at = freePlace(handle.at, taken, width, finger);
    taken.push(at);
    return { ...handle, at };
  });
}

/**
 * The index of the object under a finger. A line or a source wins over the inside of a plate. Among equals
 * the selected one wins, and then the last. One that lies off the stage is reached at the edge.
 */
export function objectAt(
  objects: readonly TankObject[],
  point: Point,
  width: number,
  finger: number,
  selected?: number,
): number | undefined {
  const reach = finger / 2;
  const gapTo = (object: TankObject): number => {
    const toLine = distanceBetween(point, nearestPoint(object, point));
    const gap =
      object.kind === 'slits' ? Math.min(toLine, distanceBetween(point, centreOf(object))) : toLine;
    return covers(object, point) ? Math.min(gap, reach) : gap;
  };
  const gaps = objects.map((object) =>
    Math.min(...[...new Set([object, keptOnStage(object, width)])].map(gapTo)),
  );
  const least = Math.min(...gaps);
  if (least > reach) return undefined;
  return selected !== undefined && gaps[selected] === least ? selected : gaps.lastIndexOf(least);
}
