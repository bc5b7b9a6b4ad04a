/** Brings stray sources into a tank, and finds the objects that cannot work as they are placed. */
import { clamp } from '../numerics/scalar.ts';
import { sampleDistance } from '../surface/wall.ts';
import { barrierPieces, continuedStroke, thicknessOn } from './barriers.ts';
import { directionAt } from './geometry.ts';
import type { TankGrid } from './grid.ts';
import {
  BARRIER_THICKNESS,
  isBarrier,
  isShallows,
  isSource,
  type Barrier,
  type Point,
  type Shallows,
  type Source,
  type TankObject,
} from './objects.ts';
import { FAR, outlineOf, strokesOf, type Stroke } from './shapes.ts';

/** The sine of the steepest angle to the x-axis at which an endless barrier turns few waves back. */
const SHALLOW = 0.6;

export interface Misplaced {
  /** Its index among the objects. */
  readonly index: number;
  /**
   * `moved`: a source that lay outside the square on show, and works at its edge instead. `outside`: any other
   * object that lies there. `tiny`: a gap or a plate that is narrower than a cell. `tooDeep`: a plate with
   * as much liquid over it as the tank holds. `buried`: a source inside a barrier.
   */
  readonly cause: 'moved' | 'outside' | 'tiny' | 'tooDeep' | 'buried';
}

/** The source itself if it lies in a square of this width, and otherwise the nearest one that does. */
export function withinSquare<S extends Source>(source: S, width: number): S {
  const half = width / 2;
  if (source.kind !== 'bar') {
    const [x, y] = [source.x, source.y].map((mm) => clamp(mm, -half, half));
    return x === source.x && y === source.y ? source : { ...source, x, y };
  }
  const [cos, sin] = directionAt(source.angle);
  const offset = source.x * cos + source.y * sin;
  const furthest = half * (Math.abs(cos) + Math.abs(sin));
  const shift = clamp(offset, -furthest, furthest) - offset;
  if (Math.abs(shift) < 1e-6) return source;
  return { ...source, x: source.x + shift * cos, y: source.y + shift * sin };
}

/** Whether it lies wholly beyond one side of a square of this width. It then has no effect. */
export function isOutside(object: Barrier | Shallows, width: number): boolean {
  const points = isShallows(object)
    ? outlineOf(object)
    : strokesOf(object).flatMap((stroke) => stroke.points);
  return [0, 1].some((axis) =>
    [1, -1].some((side) => points.every((point) => side * point[axis] > width / 2)),
  );
}

/**
 * Whether extra water would change the waves in a square of this width. A part of an object that passes
 * its right edge would send back waves that the beach absorbs.
 */
export function needsBeachOnRight(objects: readonly TankObject[], width: number): boolean {
  const edge = width / 2 + BARRIER_THICKNESS;
  const inside = objects.filter((object) => isSource(object) || !isOutside(object, width));
  const corners = inside.filter(isShallows).flatMap((plate) => outlineOf(plate));
  const pieces = barrierPieces(inside.filter(isBarrier), BARRIER_THICKNESS, width);
  return (
    corners.some(([x]) => x > edge) ||
    pieces.some(({ from, to, length, alongX, alongY }) => {
      if (Math.max(from[0], to[0]) <= edge) return false;
      if (length < FAR / 2) return true;
      // An endless barrier counts only if it is steep, and is beside the square where it passes the edge.
      const level = from[1] + ((edge - from[0]) * alongY) / alongX;
      return Math.abs(alongY) > SHALLOW && Math.abs(level) < width / 2;
    })
  );
}

/** The barriers as the waves meet them: without those outside the square, and with their continuations. */
export function workingStrokes({
  objects,
  grid,
}: {
  objects: readonly TankObject[];
  grid: TankGrid;
}): Stroke[] {
  const thickness = thicknessOn(grid.spacing);
  return objects
    .filter(isBarrier)
    .filter((barrier) => !isOutside(barrier, grid.shownWidth))
    .flatMap((barrier) => strokesOf(barrier, thickness))
    .map((stroke) => continuedStroke(stroke, thickness, grid.shownWidth));
}

/** Twice the area ÷ the perimeter, which is the width of a long strip. */
function meanWidth(corners: readonly Point[]): number {
  let [area, perimeter] = [0, 0];
  const [originX, originY] = corners[0];
  corners.forEach(([x1, y1], i) => {
    const [x0, y0] = corners.at(i - 1)!;
    area += Math.abs((x0 - originX) * (y1 - originY) - (x1 - originX) * (y0 - originY));
    perimeter += Math.hypot(x1 - x0, y1 - y0);
  });
  return perimeter > 0 ? area / perimeter : 0;
}

function causeFor(
  object: TankObject,
  grid: TankGrid,
  depth: number,
): Misplaced['cause'] | undefined {
  if (isSource(object)) {
    if (withinSquare(object, grid.shownWidth) !== object) return 'moved';
    const isFixed = object.kind === 'dipper' || object.kind === 'pulse';
    return isFixed && sampleDistance(grid, object.x, object.y) < -0.01 ? 'buried' : undefined;
  }
  if (isOutside(object, grid.shownWidth)) return 'outside';
  if (isShallows(object)) {
    if (object.depth >= depth) return 'tooDeep';
    return meanWidth(outlineOf(object)) < grid.spacing ? 'tiny' : undefined;
  }
  const hasGaps = object.kind === 'slits' && object.count > 0;
  return hasGaps && object.gap < grid.spacing ? 'tiny' : undefined;
}

/** `depth` is that of the open liquid, in mm. */
export function misplacedAmong(
  objects: readonly TankObject[],
  grid: TankGrid,
  depth: number,
): Misplaced[] {
  return objects.flatMap((object, index) => {
    const cause = causeFor(object, grid, depth);
    return cause ? [{ index, cause }] : [];
  });
}
