import { clamp } from '../../../../physics/numerics/scalar.ts';
import { distanceToWall } from '../picture-grid.ts';
import { HEIGHTS, LATER_SLOPES, SLOPES, type Relief } from './relief.ts';

/** The lamp lights the water this far past the wall, as a share of the dish's width. */
const LIT_PAST_WALL = 0.008;

/** A search for the wall strides this share of the distance to it, which may be overestimated. */
export const SAFE_STRIDE = 0.8;

/** For each pixel along one axis: its first cell, and the B-spline's four weights. */
class Taps {
  readonly first: Int32Array;
  readonly value: Float64Array;

  constructor(size: number, cells: number, cellsPerPixel: number) {
    this.first = new Int32Array(size);
    this.value = new Float64Array(4 * size);
    for (let pixel = 0; pixel < size; pixel++) {
      // This keeps all four cells two from the grid's edge, as the relief's stencils need.
      const at = clamp((pixel + 0.5 - size / 2) * cellsPerPixel + (cells - 1) / 2, 3, cells - 4.1);
      const t = at % 1;
      const u = 1 - t;
      this.first[pixel] = Math.floor(at) - 1;
      this.value.set(
        [u ** 3 / 6, 2 / 3 - t * t * (1 - t / 2), 2 / 3 - u * u * (1 - u / 2), t ** 3 / 6],
        4 * pixel,
      );
    }
  }
}

/**
 * The row of pixels being painted. It interpolates a relief there: first up the grid, then across
 * it.
 */
export class Scanline {
  /** The row, counted from the bottom, and the pixels of it that matter. */
  row = 0;
  start = 0;
  end = 0;
  readonly colours: Int32Array;
  /** Where each pixel reads the look's table, across and up; and the same in the row below. */
  readonly texCoords: Int32Array;
  readonly texCoordsBelow: Int32Array;

  private readonly lines: readonly Float32Array[];
  /** A bit for each channel that has been sampled in this row. */
  private sampled = 0;
  private readonly across: Taps;
  private readonly up: Taps;
  private readonly atColumns: Float64Array;
  /** For each row, its `start` and its `end`. */
  private readonly starts: Int32Array;
  private readonly ends: Int32Array;

  constructor(
    readonly relief: Relief,
    readonly size: number,
    /** mm from the picture's centre to its side. */
    readonly halfSpan: number,
  ) {
    const { columns, rows } = relief.grid;
    const cellsPerPixel = (2 * halfSpan) / (size * relief.spacing);
    this.colours = new Int32Array(size);
    this.texCoords = new Int32Array(2 * size);
    this.texCoordsBelow = new Int32Array(2 * size);
    this.lines = [SLOPES, LATER_SLOPES, HEIGHTS].map(() => new Float32Array(2 * size));
    this.across = new Taps(size, columns, cellsPerPixel);
    this.up = new Taps(size, rows, cellsPerPixel);
    this.atColumns = new Float64Array(2 * columns);
    this.starts = new Int32Array(size).map((_, row) => this.dryPixels(row, -1));
    this.ends = new Int32Array(size).map((_, row) => size - this.dryPixels(row, 1));
  }

  /**
   * Moves to a row, and narrows it to the pixels from the first to the last that lie on the water or
   * just under the rim. Any barrier between those is painted over, as it is on a GPU.
   */
  moveTo(row: number): void {
    this.sampled = 0;
    this.row = row;
    this.start = this.starts[row];
    this.end = this.ends[row];
  }

  /**
   * A channel's pair at each pixel. Its next row overwrites them, unless they go to a `line` of the
   * caller's. Within a row, ask for a channel in only one of those ways.
   */
  sample(channel: number, line: Float32Array = this.lines[channel]): Float32Array {
    if (this.start >= this.end || this.sampled & (1 << channel)) return line;
    this.sampled |= 1 << channel;
    this.combineRows(channel);
    this.combineColumns(line);
    return line;
  }

  /** How many of a row's pixels, from its left side (−1) or its right, lie clear of the water. */
  private dryPixels(row: number, side: number): number {
    const { size } = this;
    const { grid } = this.relief;
    const mm = (2 * this.halfSpan) / size;
    const reach = Math.max(2 * mm, Math.min(4 * grid.spacing, LIT_PAST_WALL * grid.width));
    const y = mm * (row + 0.5 - size / 2);
    for (let count = 0; count < size;) {
      const gap = -reach - distanceToWall(grid, side * mm * (size / 2 - count - 0.5), y);
      if (gap <= 0) return count;
      count += Math.max(1, Math.floor((SAFE_STRIDE * gap) / mm));
    }
    return size;
  }

  private combineRows(channel: number): void {
    const { atColumns, relief, row } = this;
    const { first, value } = this.up;
    const cellsA = relief.row(channel, first[row]);
    const cellsB = relief.row(channel, first[row] + 1);
    const cellsC = relief.row(channel, first[row] + 2);
    const cellsD = relief.row(channel, first[row] + 3);
    const a = value[4 * row];
    const b = value[4 * row + 1];
    const c = value[4 * row + 2];
    const d = value[4 * row + 3];
    const stop = 2 * (this.across.first[this.end - 1] + 4);
    for (let i = 2 * this.across.first[this.start]; i < stop; i++) {
      atColumns[i] = a * cellsA[i] + b * cellsB[i] + c * cellsC[i] + d * cellsD[i];
    }
  }

  private combineColumns(line: Float32Array): void {
    const { atColumns, start, end } = this;
    const { first, value } = this.across;
    for (let i = start; i < end;) {
      const column = first[i];
      const x0 = atColumns[2 * column];
      const y0 = atColumns[2 * column + 1];
      const x1 = atColumns[2 * column + 2];
      const y1 = atColumns[2 * column + 3];
      const x2 = atColumns[2 * column + 4];
      const y2 = atColumns[2 * column + 5];
      const x3 = atColumns[2 * column + 6];
      const y3 = atColumns[2 * column + 7];
      // Neighbouring pixels mostly share their cells.
      do {
        const a = value[4 * i];
        const b = value[4 * i + 1];
        const c = value[4 * i + 2];
        const d = value[4 * i + 3];
        line[2 * i] = a * x0 + b * x1 + c * x2 + d * x3;
        line[2 * i + 1] = a * y0 + b * y1 + c * y2 + d * y3;
      } while (++i < end && first[i] === column);
    }
  }
}
