/**
 * Makes the open section's edges act as an unbounded fluid, for any shape. Lengths are in chords, and
 * velocities are what is added to the stream, as shares of its speed.
 *
 * Away from the shape and its wake the flow has no vorticity. Cauchy's integral round a loop just inside
 * the edges then gives the flow outside that loop as it would be with no edges: whatever the edges
 * themselves add cancels out. The inflow and the two sides are steered towards that flow, as the walls
 * of an adaptive wind tunnel are. The wake is taken to run on unchanged behind the loop.
 */
import { MOMENT, type TunnelGrid } from './lattice.ts';
import type { TunnelModel } from './model.ts';
import type { Point } from './shapes.ts';

/**
 * The edges' velocity is linear between knots. They are evenly spaced along two paths, which run from the
 * middle of the inflow to the exit, by the floor and by the ceiling. Each knot has four numbers: the
 * velocity across and up on the lower path, and then on the upper one.
 */
export const KNOTS = 13;
/** Chords travelled between two measurements of the far field, and for the edges to follow most of a change. */
export const FAR_FIELD_UPDATE = { interval: 0.5, lag: 0.75 };
/**
 * How far the loop is inside the edges, and inside the exit, which evens out the wake before it. To keep
 * clear of the wake, a side gives way by a share of the distance that the shape is moved towards it.
 */
const INSET = { edges: 0.75, exit: 2, give: 0.4 };
/** The length of each piece of the loop. */
const PIECE_LENGTH = 0.25;

export interface FarField {
  /** The knots' velocities, and those that they are steered towards. */
  readonly present: Float64Array;
  readonly target: Float64Array;
  /** The time of the next measurement. */
  readonly due: number;
}

export const UNDISTURBED: FarField = {
  present: new Float64Array(4 * KNOTS),
  target: new Float64Array(4 * KNOTS),
  due: FAR_FIELD_UPDATE.interval,
};

/** The part of a `FlowCheckpoint` that the far field is measured from. */
interface Flow {
  readonly model: TunnelModel;
  velocity(x: number, y: number, axis: number): number;
  moment(x: number, y: number, moment: number): number;
}

/** A piece of the loop, with the flow out through it and the circulation along it. */
interface Piece {
  readonly position: Point;
  readonly source: number;
  readonly vortex: number;
}

function sizeOf({ columns, rows, cellsPerChord }: TunnelGrid): Point {
  return [columns / cellsPerChord, rows / cellsPerChord];
}

function loopIn(flow: Flow): Piece[] {
  const { grid, setup } = flow.model;
  const [length, height] = sizeOf(grid);
  const [left, right] = [grid.left + INSET.edges, grid.left + length - INSET.exit];
  const bottom = grid.bottom + INSET.edges + INSET.give * Math.min(0, setup.y);
  const top = grid.bottom + height - INSET.edges + INSET.give * Math.max(0, setup.y);
  const measured = (x: number, y: number, axis: number): number =>
    flow.velocity(x, y, axis) - (axis === 0 ? 1 : 0);
  // The last side crosses the wake, so it takes the velocity of the fluid above and below the wake.
  const bridged = (x: number, y: number, axis: number): number =>
    ((top - y) * measured(x, bottom, axis) + (y - bottom) * measured(x, top, axis)) /
    (top - bottom);
  const side = (from: Point, to: Point, velocity: typeof measured): Piece[] => {
    const count = Math.round(Math.hypot(to[0] - from[0], to[1] - from[1]) / PIECE_LENGTH);
    const [dx, dy] = [(to[0] - from[0]) / count, (to[1] - from[1]) / count];
    return Array.from({ length: count }, (_, i) => {
      const position: Point = [from[0] + (i + 0.5) * dx, from[1] + (i + 0.5) * dy];
      const [across, up] = [0, 1].map((axis) => velocity(...position, axis));
      return { position, source: across * dy - up * dx, vortex: across * dx + up * dy };
    });
  };
  return [
    ...side([right, top], [left, top], measured),
    ...side([left, top], [left, bottom], measured),
    ...side([left, bottom], [right, bottom], measured),
    ...side([right, bottom], [right, top], bridged),
  ];
}

/** The velocities that an unbounded fluid would have at the knots. */
export function farVelocities(flow: Flow): Float64Array {
  const { grid, rules } = flow.model;
  const [length, height] = sizeOf(grid);
  const loop = loopIn(flow);
  const velocities = new Float64Array(4 * KNOTS);
  for (let at = 0; at < velocities.length; at += 2) {
    const along = ((at >> 2) / (KNOTS - 1)) * (length + height / 2);
    const side = at & 2 ? 1 : -1;
    const x = grid.left + Math.max(0, along - height / 2);
    const y = grid.bottom + height / 2 + side * Math.min(along, height / 2);
    for (const { position, source, vortex } of loop) {
      const [dx, dy] = [x - position[0], y - position[1]];
      const spread = 2 * Math.PI * (dx * dx + dy * dy);
      velocities[at] += (source * dx - vortex * dy) / spread;
      velocities[at + 1] += (source * dy + vortex * dx) / spread;
    }
    // The sides are porous, to let sound out. This cancels the flow that a steady pressure would push
    // through them.
    if (along >= height / 2)
      velocities[at + 1] -= side * rules.seepage * flow.moment(x, y, MOMENT.density);
  }
  return velocities;
}

/** What each of the knots' numbers adds to the mean speed through the exit. */
export function exitShares(grid: TunnelGrid): Float64Array {
  const [length, height] = sizeOf(grid);
  const spacing = (length + height / 2) / (KNOTS - 1);
  const corner = Math.round(height / 2 / spacing);
  const share = (knot: number, first: number, last: number): number =>
    knot < first || knot > last ? 0 : ((knot > first && knot < last ? 1 : 0.5) * spacing) / height;
  return Float64Array.from({ length: 4 * KNOTS }, (_, at) =>
    at & 1 ? (at & 2 ? -1 : 1) * share(at >> 2, corner, KNOTS - 1) : share(at >> 2, 0, corner),
  );
}
