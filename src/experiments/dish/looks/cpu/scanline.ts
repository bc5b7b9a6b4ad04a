import { clamp } from '../../../../physics/numerics/scalar.ts';
import type { Relief } from './relief.ts';

/** For each pixel along one axis: its first cell, and the B-spline's four weights. */
class Taps {
  readonly first: Int32Array;
  readonly value: Float64Array;

  constructor(size: number, cells: number, cellsPerPixel: number) {
    this.first = new Int32Array(size);
    this.value = new Float64Array(4 * size);
    for (let pixel = 0; pixel < size; pixel++) {
      const at = clamp((pixel + 0.5 - size / 2) * cellsPerPixel + (cells - 1) / 2, 1, cells - 3);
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

/** Interpolates a relief along one row of pixels at a time: first up the grid, then across it. */
export class Scanline {
  readonly size: number;
  readonly relief: Relief;
  /** mm from the picture's centre to its side. */
  readonly halfSpan: number;
  /** The row, counted from the bottom, and the pixels of it that matter. */
  row = 0;
  start = 0;
  end = 0;

  private readonly lines: readonly Float64Array[];
  private readonly across: Taps;
  private readonly up: Taps;
  private readonly atColumns: Float64Array;

  constructor(relief: Relief, size: number, halfSpan: number) {
    const { columns, rows, spacing } = relief.grid;
    const cellsPerPixel = (2 * halfSpan) / (size * spacing);
    this.size = size;
    this.relief = relief;
    this.halfSpan = halfSpan;
    this.lines = relief.channels.map(() => new Float64Array(size));
    this.across = new Taps(size, columns, cellsPerPixel);
    this.up = new Taps(size, rows, cellsPerPixel);
    this.atColumns = new Float64Array(columns);
  }

  /** Moves to a row, and narrows it to the pixels that lie on the water or just under the rim. */
  moveTo(row: number): void {
    const { columns, distance, spacing } = this.relief.grid;
    const cells = (this.up.first[row] + 1) * columns + 1;
    const hidden = (pixel: number): boolean =>
      distance[cells + this.across.first[pixel]] < -4 * spacing;
    this.row = row;
    this.start = 0;
    this.end = this.size;
    while (this.start < this.end && hidden(this.start)) this.start++;
    while (this.start < this.end && hidden(this.end - 1)) this.end--;
  }

  /** A channel's value at each pixel of the row. It is overwritten by the channel's next row. */
  sample(channel: number): Float64Array {
    this.combineRows(channel, this.up.value);
    this.combineColumns(this.across.value, this.lines[channel]);
    return this.lines[channel];
  }

  private combineRows(channel: number, weights: Float64Array): void {
    const { atColumns } = this;
    const cells = this.relief.channels[channel];
    const columns = atColumns.length;
    const first = this.up.first[this.row] * columns;
    const a = weights[4 * this.row];
    const b = weights[4 * this.row + 1];
    const c = weights[4 * this.row + 2];
    const d = weights[4 * this.row + 3];
    for (let column = 0, i = first; column < columns; column++, i++) {
      atColumns[column] =
        a * cells[i] +
        b * cells[i + columns] +
        c * cells[i + 2 * columns] +
        d * cells[i + 3 * columns];
    }
  }

  private combineColumns(weights: Float64Array, line: Float64Array): void {
    const { atColumns, end } = this;
    const { first } = this.across;
    for (let pixel = this.start; pixel < end; pixel++) {
      const column = first[pixel];
      const w = 4 * pixel;
      line[pixel] =
        weights[w] * atColumns[column] +
        weights[w + 1] * atColumns[column + 1] +
        weights[w + 2] * atColumns[column + 2] +
        weights[w + 3] * atColumns[column + 3];
    }
  }
}
