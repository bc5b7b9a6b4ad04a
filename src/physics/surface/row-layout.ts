/**
 * The grid's rows, as `RowStepper` walks them. It keeps three rows at a time in a ring, where each
 * row takes the places of the row three below it.
 */
import { INTERIOR, LINKS, massOf, WALL_RECORD, type Grid } from './grid.ts';

/**
 * Places from one row of the ring to the next: more than the widest grid has columns. With rows
 * about 1024 places apart, a column's three cells would contend for one set of the cache.
 */
const STRIDE = 1200;
export const RING_LENGTH = 3 * STRIDE;

export interface Row {
  /** A view of the row's heights. */
  readonly heights: Float32Array;
  /** The place in the ring of the row's first cell. */
  readonly place: number;
  /** From a cell's number to its place. */
  readonly shift: number;
  /** From a place to the places of the cells above and below it. */
  readonly north: number;
  readonly south: number;
  /** The wet cells, from `wetStart` up to `wetEnd`. A dish is convex, so they make one run. */
  wetStart: number;
  wetEnd: number;
  /** The interior cells, likewise. */
  start: number;
  end: number;
  /** The wet cells at the wall. */
  readonly walls: WallCell[];
  /** Their links, cell by cell: 6wᵢⱼ/mᵢ, and the place that each leads to. None leads to a dry cell. */
  readonly weights: number[];
  readonly places: number[];
}

interface WallCell {
  readonly cell: number;
  readonly mass: number;
  /** Where its links end among the row's, and those of the next cell begin. */
  readonly end: number;
}

export function layOutRows(grid: Grid, height: Float32Array): Row[] {
  const { columns, record, wall } = grid;
  const placeOf = (row: number): number => ((row + 3) % 3) * STRIDE;
  return Array.from({ length: grid.rows }, (_, index) => {
    const first = index * columns;
    const place = placeOf(index);
    const row: Row = {
      heights: height.subarray(first, first + columns),
      place,
      shift: place - first,
      north: placeOf(index + 1) - place,
      south: placeOf(index - 1) - place,
      wetStart: 0,
      wetEnd: 0,
      start: 0,
      end: 0,
      walls: [],
      weights: [],
      places: [],
    };
    for (let cell = first; cell < first + columns; cell++) {
      const mass = massOf(grid, cell);
      if (mass === 0) continue;
      row.wetStart ||= cell;
      row.wetEnd = cell + 1;
      if (record[cell] === INTERIOR) {
        row.start ||= cell;
        row.end = cell + 1;
      } else {
        LINKS.forEach(([right, up], link) => {
          const weight = wall[record[cell] * WALL_RECORD.length + link];
          if (weight === 0) return;
          row.weights.push(6 * weight);
          row.places.push(placeOf(index + up) + cell - first + right);
        });
        row.walls.push({ cell, mass, end: row.places.length });
      }
    }
    return row;
  });
}
