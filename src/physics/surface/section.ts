/** A cut through the liquid, along any line or along the diameter that passes through a probe. */
import type { Surface } from '../liquid/surface.ts';
import { sampleBicubic } from '../numerics/cubic.ts';
import { findRoot } from '../numerics/search.ts';
import type { Stepping } from '../numerics/stepping.ts';
import { forEachWetCell, type Grid } from './grid.ts';
import { extendPastWall } from './surface.ts';
import { originColumn, type Wall } from './wall.ts';

/** The surface's height and velocity at evenly spaced points of a line. */
export interface Cut {
  readonly height: Float64Array;
  readonly velocity: Float64Array;
}

/** Positions are in mm from the centre. */
export interface Diameter {
  /** The probe, at the centre of `cell`. */
  readonly x: number;
  readonly y: number;
  readonly cell: number;
  /** Where the line meets the wall on the right. The other end is opposite. */
  readonly endX: number;
  readonly endY: number;
}

/** The share of the way to (x, y) at which a line from the centre is `inset` mm from the wall. */
function shareToWall(wall: Wall, x: number, y: number, inset: number): number {
  const beyond = wall.width / Math.hypot(x, y);
  return findRoot((share) => wall.distanceAt(share * x, share * y) - inset, 0, beyond);
}

/**
 * The diameter through the cell nearest to (toX, toY) that is clear of the wall. The wall must be
 * convex, and look the same after half a turn.
 */
export function diameterThrough(grid: Grid, wall: Wall, toX: number, toY: number): Diameter {
  const { spacing, columns, rows } = grid;
  const inside = wall.distanceAt(toX, toY) > spacing;
  const share = inside ? 1 : shareToWall(wall, toX, toY, spacing);
  // Adding zero turns −0 into 0.
  const [right, up] = [toX, toY].map((mm) => Math.round((share * mm) / spacing) + 0);
  const cell = (up + (rows - 1) / 2) * columns + right + (columns - 1) / 2;
  const [alongX, alongY] = right === 0 && up === 0 ? [1, 0] : [right, up];
  const end = shareToWall(wall, alongX, alongY, 0) * (alongX < 0 ? -1 : 1);
  return { x: right * spacing, y: up * spacing, cell, endX: end * alongX, endY: end * alongY };
}

/** A position for a probe, clear of the wall, where the waves are tall and the cut is nearly level. */
export function bestProbePosition(grid: Grid, surface: Surface, omega: number): [number, number] {
  let best = { size: 0, x: 0, y: 0 };
  forEachWetCell(grid, (cell, x, y) => {
    if (x <= 0 || grid.distance[cell] < 0.08 * grid.width) return;
    const swing = surface.height[cell] ** 2 + (surface.velocity[cell] / omega) ** 2;
    const size = (swing * x * x) / (x * x + y * y);
    if (size > best.size) best = { size, x, y };
  });
  return [best.x, best.y];
}

/** `values`, at `count` evenly spaced points from one position to another, both in mm. */
export function cutBetween(
  grid: Grid,
  values: Float32Array,
  [from, to]: readonly (readonly [x: number, y: number])[],
  count: number,
): Float64Array {
  const extended = new Float32Array(values.length);
  extendPastWall(grid, values, extended);
  return Float64Array.from({ length: count }, (_, i) => {
    const [x, y] = from.map((start, axis) => start + ((to[axis] - start) * i) / (count - 1));
    const column = x / grid.spacing + originColumn(grid);
    const row = y / grid.spacing + (grid.rows - 1) / 2;
    return sampleBicubic(extended, grid.columns, column, row);
  });
}

/** `values`, at `count` evenly spaced points from one end of the diameter to the other. */
export function cutAlong(
  grid: Grid,
  values: Float32Array,
  { endX, endY }: Diameter,
  count: number,
): Float64Array {
  return cutBetween(
    grid,
    values,
    [
      [-endX, -endY],
      [endX, endY],
    ],
    count,
  );
}

/** mm: at each point, the amplitude of the sine that passes through its height and its height one step before. */
export function amplitudesOf(
  { height, velocity }: Cut,
  { stepsPerCycle, timeStep }: Stepping,
): Float64Array {
  const angle = (2 * Math.PI) / stepsPerCycle;
  return height.map((now, i) => {
    const before = now - velocity[i] * timeStep;
    return Math.hypot(now, (now * Math.cos(angle) - before) / Math.sin(angle));
  });
}
