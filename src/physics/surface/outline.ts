/** Traces the edge of the liquid through a sampled distance field. */
import { DEGREE } from '../numerics/scalar.ts';
import { inwardAt, type DistanceField, type Wall } from './wall.ts';

/** An outline has no more points than it needs to show turns of this angle. */
const MIN_TURN = DEGREE;
/** A wall that turns by more than this within one cell has a corner there. */
const CORNER_TURN = 20 * DEGREE;

export interface OutlinePoint {
  /** mm from the centre. */
  readonly x: number;
  readonly y: number;
  /** The angle of the outward normal. */
  readonly facing: number;
}

function turnBetween(from: OutlinePoint, to: OutlinePoint): number {
  const turn = to.facing - from.facing;
  return Math.atan2(Math.sin(turn), Math.cos(turn));
}

function nearestOn(wall: Wall, x: number, y: number): OutlinePoint {
  const distance = wall.distanceAt(x, y);
  const [inwardX, inwardY] = inwardAt(wall, x, y);
  const facing = Math.atan2(-inwardY, -inwardX);
  return { x: x - distance * inwardX, y: y - distance * inwardY, facing };
}

/** A point for each pair of cells that the wall passes between, anticlockwise from the lowest. */
function crossings(
  { columns, rows, spacing, distance }: DistanceField,
  wall: Wall,
): OutlinePoint[] {
  const points: OutlinePoint[] = [];
  const first = distance.findIndex((value) => value > 0);
  // The walk is always at a cell in the liquid, with a cell outside it at (right, up) from there.
  let [cell, right, up] = [first, 0, -1];
  do {
    const [outward, onward] = [up * columns + right, right * columns - up];
    const share = distance[cell] / (distance[cell] - distance[cell + outward]);
    const x = (cell % columns) + share * right - (columns - 1) / 2;
    const y = Math.floor(cell / columns) + share * up - (rows - 1) / 2;
    points.push(nearestOn(wall, x * spacing, y * spacing));
    if (distance[cell + onward] <= 0) [right, up] = [-up, right];
    else if (distance[cell + onward + outward] <= 0) cell += onward;
    else [cell, right, up] = [cell + onward + outward, up, -right];
  } while (cell !== first || up !== -1);
  return points;
}

/** The point where two tangents meet, repeated for each direction that the wall faces as it turns. */
function corner(from: OutlinePoint, to: OutlinePoint): OutlinePoint[] {
  const turn = turnBetween(from, to);
  const gap = (to.x - from.x) * Math.cos(to.facing) + (to.y - from.y) * Math.sin(to.facing);
  const x = from.x - (gap * Math.sin(from.facing)) / Math.sin(turn);
  const y = from.y + (gap * Math.cos(from.facing)) / Math.sin(turn);
  const steps = Math.floor(Math.abs(turn) / MIN_TURN);
  const facingAt = (i: number): number => from.facing + (turn * i) / steps;
  return Array.from({ length: steps + 1 }, (_, i) => ({ x, y, facing: facingAt(i) }));
}

/**
 * The outer edge of the liquid, anticlockwise. The samples say which cells the wall passes between,
 * and the exact distance says where, so that corners stay sharp on the coarsest grid.
 */
export function traceOutline(field: DistanceField, wall: Wall): OutlinePoint[] {
  const points = crossings(field, wall);
  const outline = [points[0]];
  points.forEach((point, i) => {
    const next = points[(i + 1) % points.length];
    const turn = Math.abs(turnBetween(point, next));
    if (turn > CORNER_TURN) outline.push(...corner(point, next));
    // A straight wall needs a point where it ends and a curve begins.
    else if (turn >= MIN_TURN && outline.at(-1) !== point) outline.push(point, next);
    else if (Math.abs(turnBetween(outline.at(-1)!, next)) >= MIN_TURN) outline.push(next);
  });
  return outline;
}
