/** What a finger does to the objects. Points are in mm, and `finger` is a fingertip's width in mm. */
import { distanceBetween } from '../../../physics/tank/geometry.ts';
import { clamp } from '../../../physics/numerics/scalar.ts';
import { FIELD_RANGES } from '../../../physics/tank/code.ts';
import { MAX_POINTS, type Point } from '../../../physics/tank/objects.ts';
import { handlesOf, moving, objectAt, type Drag } from './handles.ts';
import type { ObjectList } from './object-list.ts';

export interface Gesture {
  move(to: Point): void;
  lift(cancelled?: boolean): void;
}

/** A finger that moves less than this share of its width has only tapped. */
const TAP_SLIP = 0.1;
/** The share of a finger's width from one point of a freehand barrier to the next. */
const STROKE_SPACING = 0.15;

function dragging(list: ObjectList, drag: Drag, from: Point, finger: number): Gesture {
  const { index, object } = list.selection!;
  let hasMoved = false;
  return {
    move(to) {
      hasMoved ||= distanceBetween(from, to) > TAP_SLIP * finger;
      if (hasMoved) list.replace(index, drag(from, to), 'dragged');
    },
    lift(cancelled) {
      if (cancelled && hasMoved) list.replace(index, object);
    },
  };
}

/** Takes hold of a handle or an object. On open water it clears the selection, and gives no gesture. */
export function grab(list: ObjectList, point: Point, finger: number): Gesture | undefined {
  const { objects, selection, bounds } = list;
  const handles = selection ? handlesOf(selection.object, bounds.width, finger) : [];
  const handle = handles.find(({ at }) => distanceBetween(at, point) <= finger / 2);
  if (handle) return dragging(list, handle.drag, point, finger);
  list.select(objectAt(objects, point, bounds.width, finger, selection?.index));
  const held = list.selection;
  return held && dragging(list, moving(held.object), point, finger);
}

/** Draws a freehand barrier. `show` is given the stroke so far, and `finish` any that is long enough to keep. */
export function draw(
  start: Point,
  width: number,
  finger: number,
  show: (points: readonly Point[]) => void,
  finish: (points: readonly Point[]) => void,
): Gesture {
  const onStage = (point: Point): Point => {
    const [x, y] = point.map((mm) => clamp(Math.round(2 * mm) / 2, -width / 2, width / 2));
    return [x, y];
  };
  let points = [onStage(start)];
  let spacing = STROKE_SPACING * finger;
  return {
    move(to) {
      if (distanceBetween(onStage(to), points.at(-1)!) < spacing) return;
      if (points.length === MAX_POINTS) {
        points = points.filter((_, i) => i % 2 === 0);
        spacing *= 2;
      }
      points.push(onStage(to));
      show(points);
    },
    lift(cancelled) {
      show([]);
      const isLong = points.some(
        (point) => distanceBetween(point, start) >= FIELD_RANGES.size[0] / 2,
      );
      if (isLong && !cancelled) finish(points);
    },
  };
}
