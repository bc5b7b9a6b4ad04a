/** What a finger does to the bodies. */
import type { Bodies } from '../../physics/mechanics/bodies.ts';
import type { Grip } from '../../render/canvas2d/grip-input.ts';

const HARDEST_THROW = 5;

/** Where a finger landed, and its radius. */
export interface Landing {
  readonly x: number;
  readonly y: number;
  readonly reach: number;
}

export function isDrag({ x, y, reach }: Landing, toX: number, toY: number): boolean {
  return Math.hypot(toX - x, toY - y) > reach / 3;
}

/** The nearest of `candidates`, if it is within so many radii of the finger. */
export function bodyNear(
  { motion }: Bodies,
  candidates: readonly number[],
  { x, y, reach }: Landing,
  radii: number,
): number | undefined {
  const distance = (i: number): number => Math.hypot(motion.x[2 * i] - x, motion.x[2 * i + 1] - y);
  return candidates
    .filter((i) => distance(i) < radii * reach)
    .sort((a, b) => distance(a) - distance(b))[0];
}

/** Drags and throws a body. A tap leaves its motion alone, and calls neither `picked` nor `dropped`. */
export function dragBody(
  bodies: Bodies,
  body: number,
  landing: Landing,
  { picked, dropped }: { picked: () => void; dropped: () => void },
): Grip {
  const from = bodies.at(body);
  let at: [number, number] | undefined;
  return {
    move(toX, toY) {
      if (!at && !isDrag(landing, toX, toY)) return;
      if (!at) picked();
      at = [from.x + toX - landing.x, from.y + toY - landing.y];
      bodies.fixed.add(body);
      bodies.place(body, ...at);
    },
    release(vx, vy) {
      if (!at) return;
      if (!from.pinned) {
        const share = Math.min(1, HARDEST_THROW / Math.hypot(vx, vy));
        bodies.fixed.delete(body);
        bodies.place(body, ...at, share * vx, share * vy);
      }
      dropped();
    },
  };
}
