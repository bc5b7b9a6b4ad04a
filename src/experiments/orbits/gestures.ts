/** What a finger does to the bodies. */
import type { Bodies } from '../../physics/mechanics/bodies.ts';
import type { Gesture } from '../../render/canvas2d/gesture-input.ts';

const MAX_THROW_SPEED = 5;

/** Where a finger landed, and its radius. */
export interface TouchPoint {
  readonly x: number;
  readonly y: number;
  readonly touchRadius: number;
}

export function isDrag({ x, y, touchRadius }: TouchPoint, toX: number, toY: number): boolean {
  return Math.hypot(toX - x, toY - y) > touchRadius / 3;
}

/** Returns the nearest of `candidates`, if it is within `radii` touch radii of the finger. */
export function bodyNear(
  { motion }: Bodies,
  candidates: readonly number[],
  { x, y, touchRadius }: TouchPoint,
  radii: number,
): number | undefined {
  const distance = (i: number): number => Math.hypot(motion.x[2 * i] - x, motion.x[2 * i + 1] - y);
  return candidates
    .filter((i) => distance(i) < radii * touchRadius)
    .sort((a, b) => distance(a) - distance(b))[0];
}

/** Drags and throws a body. A tap leaves its motion alone, and calls neither `picked` nor `dropped`. */
export function dragBody(
  bodies: Bodies,
  body: number,
  touch: TouchPoint,
  { picked, dropped }: { picked: () => void; dropped: () => void },
): Gesture {
  const from = bodies.at(body);
  let at: [number, number] | undefined;
  return {
    move(toX, toY) {
      if (!at && !isDrag(touch, toX, toY)) return;
      if (!at) picked();
      at = [from.x + toX - touch.x, from.y + toY - touch.y];
      bodies.fixed.add(body);
      bodies.place(body, ...at);
    },
    release(vx, vy) {
      if (!at) return;
      if (!from.pinned) {
        const share = Math.min(1, MAX_THROW_SPEED / Math.hypot(vx, vy));
        bodies.fixed.delete(body);
        bodies.place(body, ...at, share * vx, share * vy);
      }
      dropped();
    },
  };
}
