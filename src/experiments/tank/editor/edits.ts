/** The changes that can be made to an object. Each gives a new object. */
import { clamp } from '../../../physics/numerics/scalar.ts';
import { FIELD_RANGES, readObjects, writeObjects } from '../../../physics/tank/code.ts';
import type { Point, TankObject } from '../../../physics/tank/objects.ts';
import { relativeTo } from '../../../physics/tank/shapes.ts';
import { anchorOf, angleOf, centreOf, sizeOf } from './geometry.ts';

/** mm that an object's anchor keeps from the edge of the stage. */
export const EDGE_MARGIN = 3;
/** mm */
export const NARROWEST_GAP = 2;

export function movedBy(object: TankObject, right: number, up: number): TankObject {
  if (!('points' in object)) return { ...object, x: object.x + right, y: object.y + up };
  return { ...object, points: object.points.map(([x, y]) => [x + right, y + up]) };
}

/** The same direction, from −180° to 180°. */
export function wrapped(degrees: number): number {
  return degrees - 360 * Math.ceil(degrees / 360 - 0.5);
}

/** Turns points about their centre, and scales them from it. */
function aboutCentre(object: TankObject, angle: number, scale: number): TankObject {
  if (!('points' in object)) return object;
  const [x, y] = centreOf(object);
  const points = object.points.map((point) =>
    relativeTo({ x, y, angle }, scale * (point[0] - x), scale * (point[1] - y)),
  );
  return { ...object, points };
}

export function turnedTo(object: TankObject, angle: number): TankObject {
  if ('angle' in object) return { ...object, angle: wrapped(angle) };
  return aboutCentre(object, angle - (angleOf(object) ?? 0), 1);
}

export function resizedTo(object: TankObject, wanted: number): TankObject {
  const before = sizeOf(object);
  if (!before) return object;
  if (object.kind === 'slits') {
    if (object.gap === 0) return object;
    const scale = Math.max(
      NARROWEST_GAP / object.gap,
      Math.min(wanted, FIELD_RANGES.size[1]) / before,
    );
    const [gap, pitch] = [object.gap, object.pitch].map((mm) => Math.round(10 * scale * mm) / 10);
    return { ...object, gap, pitch };
  }
  const size = clamp(wanted, ...FIELD_RANGES.size);
  return 'size' in object ? { ...object, size } : aboutCentre(object, 0, size / before);
}

export function withCorner(object: TankObject, index: number, corner: Point): TankObject {
  if (!('points' in object)) return object;
  return { ...object, points: object.points.map((point, i) => (i === index ? corner : point)) };
}

/** The object itself if it can be reached in a tank of this width, and otherwise a copy at the edge. */
export function keptOnStage(object: TankObject, width: number): TankObject {
  const furthest = width / 2 - EDGE_MARGIN;
  const [right, up] = anchorOf(object).map((mm) => clamp(mm, -furthest, furthest) - mm);
  return right === 0 && up === 0 ? object : movedBy(object, right, up);
}

/** Whether it lies so far to the right that it would be moved back, by more than rounding. */
export function passesRightEdge(object: TankObject, width: number): boolean {
  return anchorOf(object)[0] > width / 2 - EDGE_MARGIN + 0.5;
}

/** The object on the stage, with its numbers in range and rounded as a link holds them. */
export function storable(object: TankObject, width: number): TankObject {
  return readObjects(writeObjects([keptOnStage(object, width)])).objects[0];
}
