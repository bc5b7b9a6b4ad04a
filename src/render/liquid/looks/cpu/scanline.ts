import { integersOf } from '../../../../physics/numerics/kernels.ts';
import { clamp } from '../../../../physics/numerics/scalar.ts';
import { originColumn } from '../../../../physics/surface/wall.ts';
import { distanceToRim } from '../picture-grid.ts';
import { TABLE_SIZE } from '../tables/table.ts';
import { startPictureKernels, type PictureKernels } from './kernels.ts';
import { LINEAR } from './pixels.ts';
import type { Relief } from './relief.ts';
import { SAMPLER_TEXELS, type Sampler } from './sampler.ts';

/** The lamp lights the water this far past the wall, as a share of the dish's width. */
const LIT_PAST_WALL = 0.008;

/** A search for the wall strides this share of the distance to it, which may be overestimated. */
export const SAFE_STRIDE = 0.8;

/** For each pixel along one axis: its first cell, and the B-spline's four weights, each given twice. */
class Taps {
  readonly first: Int32Array;
  readonly value: Float32Array;

  /** The middle of the first `size` pixels lies on the cell `origin`. */
  constructor(pixels: number, size: number, cells: number, origin: number, cellsPerPixel: number) {
    this.first = new Int32Array(pixels);
    this.value = new Float32Array(8 * pixels);
    for (let pixel = 0; pixel < pixels; pixel++) {
      // This keeps all four cells two from the grid's edge, as the relief's stencils need.
      const at = clamp((pixel + 0.5 - size / 2) * cellsPerPixel + origin, 3, cells - 4.1);
      const t = at % 1;
      const u = 1 - t;
      this.first[pixel] = Math.floor(at) - 1;
      const weights = [
        u ** 3 / 6,
        2 / 3 - t * t * (1 - t / 2),
        2 / 3 - u * u * (1 - u / 2),
        t ** 3 / 6,
      ];
      for (let i = 0; i < 8; i++) this.value[8 * pixel + i] = weights[i >> 1];
    }
  }
}

type ArrayName =
  | 'first'
  | 'weights'
  | 'pairs'
  | 'lines'
  | 'positions'
  | 'below'
  | 'texels'
  | 'firsts'
  | 'linear'
  | 'overhead'
  | 'raised'
  | 'slopes'
  | 'lit'
  | 'landed'
  | 'lamp'
  | 'seen'
  | 'glazes'
  | 'tones'
  | 'screen';

/** The floats in each array that the kernels use. Those that a look never touches take no real memory. */
function lengthsFor(
  stride: number,
  size: number,
  lampTexels: number,
  rowLength: number,
): Record<ArrayName, number> {
  const rows = (size + 3) & ~3;
  return {
    // The taps across the picture, a row of cells' pairs, and a line for each channel.
    first: stride,
    weights: 8 * stride,
    pairs: rowLength,
    lines: 3 * 2 * stride,
    // Where each pixel reads the look's table, the same in the row below, and the table.
    positions: 2 * stride,
    below: 2 * stride,
    texels: SAMPLER_TEXELS,
    firsts: 4,
    linear: LINEAR.length,
    // The picture from above, bottom row first, and its heights in a tilted view.
    overhead: stride * rows,
    raised: stride * rows,
    // The caustics.
    slopes: 2 * stride * rows,
    lit: (stride * rows) / 4,
    landed: 4 * lampTexels,
    lamp: lampTexels + 4,
    // The `water` look, whose tones run up to six units of light, and the halftone's screen.
    seen: 2 * stride,
    glazes: TABLE_SIZE ** 2,
    tones: 6 * 1024 + 1,
    screen: stride,
  };
}

type Memory = PictureKernels<ArrayName>;

/**
 * The row of pixels being painted, and the memory that it is painted in. It interpolates a relief
 * there: first up the grid, then across it.
 */
export class Scanline {
  /** The row, counted from the bottom, and its vectors of four pixels that matter. */
  row = 0;
  start = 0;
  end = 0;
  /** The addresses of this row in `overhead` and in `slopes`. */
  colours = 0;
  keptSlopes = 0;
  /** Pixels from one row to the next, which is a whole number of vectors. */
  readonly stride: number;
  /** Texels across and up the map of the light on the floor. */
  readonly lampWidth: number;
  readonly lampHeight: number;
  readonly run: Memory['run'];
  readonly at: Memory['at'];
  readonly arrays: Memory['arrays'];

  /** A bit for each channel that has been sampled in this row. */
  private sampled = 0;
  private sampler: Sampler | undefined;
  private readonly up: Taps;
  /** For each row, its `start` and its `end`. */
  private readonly starts: Int32Array;
  private readonly ends: Int32Array;

  constructor(
    readonly relief: Relief,
    /** Pixels across the square. */
    readonly size: number,
    /** mm from the square's centre to its side. */
    readonly halfSpan: number,
    /** Pixels across the whole picture. */
    readonly width: number = size,
  ) {
    const { columns, rows } = relief.grid;
    const cellsPerPixel = (2 * halfSpan) / (size * relief.spacing);
    this.stride = (width + 3) & ~3;
    this.lampWidth = (width >> 1) + 2;
    this.lampHeight = (size >> 1) + 2;
    const lengths = lengthsFor(
      this.stride,
      size,
      this.lampWidth * this.lampHeight,
      relief.rowLength,
    );
    ({ run: this.run, at: this.at, arrays: this.arrays } = startPictureKernels(lengths));
    const across = new Taps(width, size, columns, originColumn(relief.grid), cellsPerPixel);
    integersOf(this.arrays.first).set(across.first);
    this.arrays.weights.set(across.value);
    this.arrays.linear.set(LINEAR);
    this.up = new Taps(size, size, rows, (rows - 1) / 2, cellsPerPixel);
    this.starts = new Int32Array(size).map((_, row) => this.dryPixels(row, -1) >> 2);
    this.ends = new Int32Array(size).map((_, row) => (width - this.dryPixels(row, 1) + 3) >> 2);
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
    this.colours = this.at.overhead + 4 * row * this.stride;
    this.keptSlopes = this.at.slopes + 8 * row * this.stride;
  }

  /**
   * The address of a line with a channel's pair at each pixel. Its next row overwrites them, unless
   * they go to a `line` of the caller's. Within a row, ask for a channel in only one of those ways.
   */
  sample(channel: number, line: number = this.at.lines + 8 * channel * this.stride): number {
    const { run, at, up, row, start, end } = this;
    if (start >= end || this.sampled & (1 << channel)) return line;
    this.sampled |= 1 << channel;
    this.arrays.pairs.set(this.relief.combineRows(channel, up.first[row], up.value, 8 * row));
    run.interpolate(line, start, end, at.pairs, at.first, at.weights);
    return line;
  }

  /** Chooses the table that `readTable` reads. */
  use(sampler: Sampler): void {
    if (this.sampler === sampler) return;
    this.sampler = sampler;
    integersOf(this.arrays.texels).set(sampler.texels);
    new Uint8Array(this.arrays.firsts.buffer, this.at.firsts).set(sampler.firsts);
  }

  /** Turns the row's positions into its colours. Call it for the rows in order. */
  readTable(): void {
    const { run, at } = this;
    run.readTable(this.colours, this.start, this.end, at.positions, at.below, at.texels, at.firsts);
  }

  /** How many of a row's pixels, from its left side (−1) or its right, lie clear of the water. */
  private dryPixels(row: number, side: number): number {
    const { size } = this;
    const { grid } = this.relief;
    const mm = (2 * this.halfSpan) / size;
    const reach = Math.max(2 * mm, Math.min(4 * grid.spacing, LIT_PAST_WALL * grid.width));
    const y = mm * (row + 0.5 - size / 2);
    for (let count = 0; count < size;) {
      const gap = -reach - distanceToRim(grid, side * mm * (size / 2 - count - 0.5), y);
      if (gap <= 0) return count;
      count += Math.max(1, Math.floor((SAFE_STRIDE * gap) / mm));
    }
    return size;
  }
}
