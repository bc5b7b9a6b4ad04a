/** Finds room in the tank for a new object. Lengths are in mm. */
import { distanceBetween, moved, vectorBetween } from '../../../physics/tank/geometry.ts';
import type { Point, TankObject } from '../../../physics/tank/objects.ts';
import { movedBy } from './edits.ts';
import { centreOf, covers, linesOf, nearestPoint } from './geometry.ts';

/** Places are tried on a lattice, which has this many steps across the tank. */
const STEPS = 24;
/** The steps that count as clear of another object. */
const CLEAR = 2;
/** The share of the width, from the centre, within which a new object lies. */
const FURTHEST = 0.47;

/** Every shift across the tank, in steps, with the shortest first. */
function shifts(): Point[] {
  const steps = Array.from({ length: 2 * STEPS + 1 }, (_, i) => STEPS - i);
  return steps
    .flatMap((right) => steps.map((up): Point => [right, up]))
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
}

/** Its centre, and points along its lines that are at most `step` apart. */
function samplesOf(object: TankObject, step: number): Point[] {
  const along = linesOf(object).flatMap((line) =>
    line.slice(1).flatMap((to, i) => {
      const count = Math.ceil(distanceBetween(line[i], to) / step) || 1;
      const vector = vectorBetween(line[i], to);
      return Array.from({ length: count + 1 }, (_, n) => moved(line[i], vector, n / count));
    }),
  );
  return [centreOf(object), ...along];
}

/** The object after the shortest shift that makes it clear of the others, or else where it is least crowded. */
export function placedAmong(
  object: TankObject,
  others: readonly TankObject[],
  width: number,
): TankObject {
  const step = width / STEPS;
  const reachOf = ([x, y]: Point): number => Math.max(Math.abs(x), Math.abs(y)) / width;
  const samples = samplesOf(object, step).filter((point) => reachOf(point) < 1);
  // A bar and a row of slits cross the whole tank, so only their centres can be inside it.
  const extent = object.kind === 'bar' || object.kind === 'slits' ? [centreOf(object)] : samples;
  const known = new Map<number, number>();
  /** The steps by which the nearest point of the lattice falls short of being clear. */
  const crowdingAt = ([x, y]: Point): number => {
    const [column, row] = [Math.round(x / step), Math.round(y / step)];
    const key = column + 4 * STEPS * row;
    if (!known.has(key)) {
      const point: Point = [column * step, row * step];
      const gaps = others.map((other) =>
        covers(other, point) ? 0 : distanceBetween(point, nearestPoint(other, point)),
      );
      known.set(key, Math.max(0, CLEAR - Math.min(...gaps) / step));
    }
    return known.get(key)!;
  };
  const centres = others.map(centreOf);
  let [best, least] = [object, Infinity];
  for (const steps of shifts()) {
    const shift: Point = [Math.round(steps[0] * step), Math.round(steps[1] * step)];
    if (extent.some((point) => reachOf(moved(point, shift, 1)) > FURTHEST)) continue;
    const points = samples
      .map((point) => moved(point, shift, 1))
      .filter((point) => reachOf(point) <= 0.5);
    const shifted = movedBy(object, ...shift);
    let crowding = points.reduce((sum, point) => sum + crowdingAt(point), 0) / points.length;
    if (crowding >= least) continue;
    crowding += centres.filter((centre) => covers(shifted, centre)).length;
    if (crowding === 0) return shifted;
    if (crowding < least) [best, least] = [shifted, crowding];
  }
  return best;
}
