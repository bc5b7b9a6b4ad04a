/** The shapes of a tank's barriers and plates, in mm. The stage draws the same shapes that the waves meet. */
import { directionAt } from './geometry.ts';
import {
  BARRIER_THICKNESS,
  type Barrier,
  type Lens,
  type Mirror,
  type Point,
  type Shallows,
  type Slits,
} from './objects.ts';

/** mm: further than any edge of any tank is from any object. */
export const FAR = 30_000;
/** The straight pieces in a mirror, and in each face of a lens. */
const ARC_PIECES = 40;
/** mm: the least thickness of a lens, at its tips if it is convex and at its middle if it is concave. */
const LENS_THICKNESS = 4;

/** The middle line of a barrier, or of one part of it. */
export interface Stroke {
  readonly points: readonly Point[];
  /** Round ends reach half the barrier's thickness past the end points. Square ones stop at them. */
  readonly ends: 'round' | 'square';
}

/** The point that lies `ahead` of an object, and to its `left`. */
export function relativeTo(
  { x, y, angle }: { x: number; y: number; angle: number },
  ahead: number,
  left: number,
): Point {
  const [cos, sin] = directionAt(angle);
  return [x + ahead * cos - left * sin, y + ahead * sin + left * cos];
}

/** Evenly spaced from one tip to the other. */
function across(size: number): number[] {
  return Array.from({ length: ARC_PIECES + 1 }, (_, i) => size * (i / ARC_PIECES - 0.5));
}

function slitStrokes(slits: Slits): Stroke[] {
  const { gap, pitch } = slits;
  const count = gap > 0 ? slits.count : 0;
  const centre = (index: number): number => (index - (count - 1) / 2) * pitch;
  return Array.from({ length: count + 1 }, (_, index) => [
    index === 0 ? -FAR : centre(index - 1) + gap / 2,
    index === count ? FAR : centre(index) - gap / 2,
  ])
    .filter(([from, to]) => to > from)
    .map((ends) => ({ points: ends.map((left) => relativeTo(slits, 0, left)), ends: 'square' }));
}

/** A focal length too short for the mirror's size is taken as the shortest that fits. */
export function focalLengthOf({ size, focalLength }: Mirror): number {
  return (focalLength < 0 ? -1 : 1) * Math.max(Math.abs(focalLength), size / 8);
}

function mirrorStroke(mirror: Mirror, thickness: number): Stroke {
  const focalLength = focalLengthOf(mirror);
  const points = across(mirror.size).map((left) => {
    const slope = left / (2 * focalLength);
    const behind = thickness / 2 / Math.hypot(1, slope);
    return relativeTo(mirror, (left * slope) / 2 - behind, left + behind * slope);
  });
  return { points, ends: 'round' };
}

export function strokesOf(barrier: Barrier, thickness: number = BARRIER_THICKNESS): Stroke[] {
  if (barrier.kind === 'slits') return slitStrokes(barrier);
  if (barrier.kind === 'mirror') return [mirrorStroke(barrier, thickness)];
  return [{ points: barrier.points, ends: 'round' }];
}

/** A radius too small for the lens's size is taken as the smallest that fits. */
export function radiusOf({ size, radius }: Lens): number {
  return (radius < 0 ? -1 : 1) * Math.max(Math.abs(radius), size / 2);
}

/** The corners of a plate. */
export function outlineOf(plate: Shallows): readonly Point[] {
  if (plate.kind === 'plate') return plate.points;
  const radius = radiusOf(plate);
  const sag = (left: number): number => Math.abs(radius) - Math.sqrt(radius ** 2 - left ** 2);
  const halfThickness = (left: number): number =>
    LENS_THICKNESS / 2 + (radius > 0 ? sag(plate.size / 2) - sag(left) : sag(left));
  return [1, -1].flatMap((side) =>
    across(plate.size).map((left) => relativeTo(plate, side * halfThickness(left), side * left)),
  );
}
