/**
 * The handles by which an outline is reshaped. A freehand outline has more corners than a finger can tell
 * apart, so only some get a handle, and the others follow the handles on either side of them.
 * A list of handles holds indices of corners, in the outline's order.
 */
import { distance, nearestOn, type Outline, type Point } from '../../physics/flow/shapes.ts';

/** The least distance between two handles, in radii of a fingertip. */
const SPACING = 1.25;
/** Radians. Corners whose turns differ by less than about this are equally sharp, so a smooth curve gets even handles. */
const TURN_STEP = 0.5;

/** The angle by which the outline turns at a corner, from 0 to π. */
function turnAt(outline: Outline, i: number): number {
  const [before, [x, y], after] = [-1, 0, 1].map((by) => outline.at((i + by) % outline.length)!);
  const turn = Math.atan2(after[1] - y, after[0] - x) - Math.atan2(y - before[1], x - before[0]);
  return Math.acos(Math.cos(turn));
}

/** Takes the corners in the order of `wanted`, and leaves out each that is too near to one that it has taken. */
export function spacedOut(outline: Outline, wanted: number[], touchRadius: number): number[] {
  const taken: number[] = [];
  for (const i of wanted) {
    if (taken.every((other) => distance(outline[i], outline[other]) >= SPACING * touchRadius))
      taken.push(i);
  }
  return taken.toSorted((a, b) => a - b);
}

/** The sharpest corners are the first to get a handle. */
export function handlesOf(outline: Outline, touchRadius: number): number[] {
  const sharpness = outline.map((_, i) => Math.floor(turnAt(outline, i) / TURN_STEP));
  const wanted = [...outline.keys()].sort((a, b) => sharpness[b] - sharpness[a]);
  return spacedOut(outline, wanted, touchRadius);
}

/** Edge i ends at corner i. `at` is its nearest point. */
export function nearestEdge(
  outline: Outline,
  point: Point,
): { edge: number; at: Point; gap: number } {
  const nearest = outline.map((corner, i) => nearestOn(outline.at(i - 1)!, corner, point));
  const gaps = nearest.map((at) => distance(point, at));
  const edge = gaps.indexOf(Math.min(...gaps));
  return { edge, at: nearest[edge], gap: gaps[edge] };
}

/** A handle that a finger holds. */
export class HeldHandle {
  /** The handles on either side. */
  private readonly neighbours: number[] = [];
  /** The share of the handle's movement that each corner follows. It falls to 0 at the neighbours. */
  private readonly shares: number[];

  constructor(
    readonly outline: Outline,
    readonly handles: readonly number[],
    readonly held: number,
  ) {
    const { length } = outline;
    this.shares = outline.map((_, i) => Number(i === held));
    for (const stride of [1, length - 1]) {
      const path: [corner: number, along: number][] = [];
      let [corner, along] = [held, 0];
      do {
        const next = (corner + stride) % length;
        along += distance(outline[corner], outline[next]);
        path.push([(corner = next), along]);
      } while (!handles.includes(corner));
      this.neighbours.push(corner);
      for (const [i, reached] of path.slice(0, -1)) this.shares[i] = 1 - reached / along;
    }
  }

  /** Adds a corner with a handle to the edge that is nearest to the point, and holds that. */
  static addedNear(point: Point, outline: Outline, handles: readonly number[]): HeldHandle {
    const { edge, at } = nearestEdge(outline, point);
    const others = handles.map((i) => (i < edge ? i : i + 1));
    const all = [...others, edge].sort((a, b) => a - b);
    return new HeldHandle(outline.toSpliced(edge, 0, at), all, edge);
  }

  /** The outline while the handle is at this point. */
  movedTo([toX, toY]: Point): Point[] {
    const [fromX, fromY] = this.outline[this.held];
    return this.outline.map(([x, y], i) => [
      x + this.shares[i] * (toX - fromX),
      y + this.shares[i] * (toY - fromY),
    ]);
  }

  /** A handle that is dropped within `reach` of a neighbour is removed, with the corners that follow it. */
  droppedAt(point: Point, reach: number): Point[] {
    const { outline, neighbours, shares } = this;
    const rest = outline.filter((_, i) => shares[i] === 0);
    const merges = neighbours.some((i) => distance(outline[i], point) < reach);
    return merges && rest.length >= 3 ? rest : this.movedTo(point);
  }
}
