/**
 * The grid's rows, as `RowStepper` walks them. It keeps three rows at a time in a ring, where each
 * row takes the slots of the row three below it.
 */
import { INTERIOR, LINKS, massOf, spansIn, WALL_RECORD, type Grid, type Span } from './grid.ts';

/**
 * Slots from one row of the ring to the next: more than the widest grid has columns. With rows
 * about 1024 slots apart, a column's three cells would contend for one set of the cache.
 */
const STRIDE = 1200;
export const RING_LENGTH = 3 * STRIDE;

export interface Row {
  /** A view of the row's heights. */
  readonly heights: Float32Array;
  /** The slot in the ring of the row's first cell. */
  readonly slot: number;
  /** From a cell's number to its slot. */
  readonly shift: number;
  /** From a slot to the slots of the cells above and below it. */
  readonly north: number;
  readonly south: number;
  readonly wet: readonly Span[];
  /** From right to left, which is the order that `RowStepper.slope` needs. */
  readonly interior: readonly Span[];
  /** The wet cells at the wall. */
  readonly walls: WallCell[];
  /** Their links, cell by cell: 6wᵢⱼ/mᵢ, and the slot that each leads to. None leads to a dry cell. */
  readonly weights: number[];
  readonly slots: number[];
}

interface WallCell {
  readonly cell: number;
  readonly mass: number;
  /** Where its links end among the row's, and those of the next cell begin. */
  readonly end: number;
}

export function layOutRows(grid: Grid, height: Float32Array): Row[] {
  const { columns, record, wall } = grid;
  const slotOf = (row: number): number => ((row + 3) % 3) * STRIDE;
  return Array.from({ length: grid.rows }, (_, index) => {
    const first = index * columns;
    const slot = slotOf(index);
    const row: Row = {
      heights: height.subarray(first, first + columns),
      slot,
      shift: slot - first,
      north: slotOf(index + 1) - slot,
      south: slotOf(index - 1) - slot,
      wet: spansIn(grid, index, (cell) => massOf(grid, cell) > 0),
      interior: spansIn(grid, index, (cell) => record[cell] === INTERIOR).reverse(),
      walls: [],
      weights: [],
      slots: [],
    };
    for (let cell = first; cell < first + columns; cell++) {
      const mass = massOf(grid, cell);
      if (mass === 0 || record[cell] === INTERIOR) continue;
      LINKS.forEach(([right, up], link) => {
        const weight = wall[record[cell] * WALL_RECORD.length + link];
        if (weight === 0) return;
        row.weights.push(6 * weight);
        row.slots.push(slotOf(index + up) + cell - first + right);
      });
      row.walls.push({ cell, mass, end: row.slots.length });
    }
    return row;
  });
}
