/**
 * From the strobe's keyframe to the values that a look interpolates, on the CPU. The `blend` and
 * `relief` shaders do the same.
 *
 * The picture interpolates with a cubic B-spline, which is smooth enough to focus light with but
 * flattens a wave of nine cells by 8 %. These stencils sharpen by as much, so that the slopes and
 * heights on screen are the true ones.
 *
 * The lamp of a ripple tank is the exception. One distance to the screen suits only one strength of wave:
 * a stronger crest focuses above the screen, and casts two lines. So its slopes are levelled, by the gain
 * 1/√(1 + 0.55 L²(C² + k²S²)). L is the lever, k is the wavenumber, and C and S are the amplitudes of the
 * curvature and the slope at that place. Weak waves keep their slopes, and the strongest just come to a
 * focus. The gain is steady through a cycle, so each line stays under its crest. It is almost zero at
 * the step in height inside a barrier, which therefore throws no light.
 */
import { extendPastWall } from '../../../../physics/surface/surface.ts';
import type { Surface } from '../../../../physics/liquid/surface.ts';
import { hasWall, type PictureGrid } from '../picture-grid.ts';
import { VIEW, type ViewUniforms } from '../view.ts';
import { startPictureKernels, type PictureKernels } from './kernels.ts';

// A channel is a pair of values for each cell or pixel, side by side.
/** The slope across and up. */
export const SLOPES = 0;
/** The same, a quarter of a cycle later. */
export const LATER_SLOPES = 1;
/** The height at those two moments. */
export const HEIGHTS = 2;

/** A row of pixels needs this many rows of cells, so no more of a channel are kept. */
const KEPT_ROWS = 4;

type Field = 'now' | 'later' | 'earlierNow' | 'earlierLater' | 'height' | 'velocity' | 'blended';

export class Relief {
  /** mm between cells. It is the view's, since a grid with no wall can stretch. */
  spacing = 0;
  private view!: ViewUniforms;
  private readonly kernels: PictureKernels<Field | 'kept' | 'combined'>;
  /** The heights on screen and a quarter of a cycle later, and the same from before the keyframe. */
  private shown: Float32Array[];
  private earlier: Float32Array[];
  /** Which row each slot of `kept` holds, channel by channel. */
  private readonly keptRows = new Int32Array(3 * KEPT_ROWS);
  /** The floats in a row of pairs. */
  readonly rowLength: number;

  constructor(readonly grid: PictureGrid) {
    const cells = grid.columns * grid.rows;
    this.rowLength = 8 * Math.ceil(grid.columns / 4);
    this.kernels = startPictureKernels({
      now: cells,
      later: cells,
      earlierNow: cells,
      earlierLater: cells,
      height: cells,
      velocity: cells,
      blended: cells,
      kept: this.keptRows.length * this.rowLength,
      combined: this.rowLength,
    });
    const { now, later, earlierNow, earlierLater } = this.kernels.arrays;
    this.shown = [now, later];
    this.earlier = [earlierNow, earlierLater];
  }

  saveKeyframe({ height, velocity }: Surface): void {
    [this.shown, this.earlier] = [this.earlier, this.shown];
    this.kernels.arrays.height.set(height);
    this.kernels.arrays.velocity.set(velocity);
  }

  update(view: ViewUniforms): void {
    this.blend(view, VIEW.now, this.shown[0]);
    this.blend(view, VIEW.later, this.shown[1]);
    this.view = view;
    this.spacing = view[VIEW.spacing];
    this.keptRows.fill(-1);
  }

  /** A channel's pairs, summed over four rows from `first` up. Their weights are every other one from `weights[from]`. */
  combineRows(channel: number, first: number, weights: Float32Array, from: number): Float32Array {
    const { run, at, arrays } = this.kernels;
    run.weightedSum(
      at.combined,
      this.rowLength / 4,
      0,
      this.row(channel, first),
      weights[from],
      this.row(channel, first + 1),
      weights[from + 2],
      this.row(channel, first + 2),
      weights[from + 4],
      this.row(channel, first + 3),
      weights[from + 6],
    );
    return arrays.combined;
  }

  /** The address of a row, at least two from the grid's edge. Each is computed once if they are asked for in rising order. */
  private row(channel: number, row: number): number {
    const { run, at } = this.kernels;
    const slot = channel * KEPT_ROWS + (row % KEPT_ROWS);
    const pairs = at.kept + 4 * slot * this.rowLength;
    if (this.keptRows[slot] === row) return pairs;
    this.keptRows[slot] = row;
    const { shown, grid, view } = this;
    const [now, later] = [shown[0].byteOffset, shown[1].byteOffset];
    const wavenumber = view[VIEW.levelWavenumber];
    if (channel === HEIGHTS) run.writeHeights(pairs, now, later, row, grid.columns);
    else if (wavenumber)
      run.writeLevelledSlopes(
        pairs,
        now,
        later,
        row,
        grid.columns,
        this.spacing,
        view[VIEW.lever],
        wavenumber,
      );
    else run.writeSlopes(pairs, shown[channel].byteOffset, row, grid.columns, this.spacing);
    return pairs;
  }

  private blend(view: ViewUniforms, weights: number, shown: Float32Array): void {
    const { run, at, arrays } = this.kernels;
    const [a, b, c, d] = view.subarray(weights);
    const [now, later] = this.earlier;
    run.weightedSum(
      at.blended,
      Math.ceil(shown.length / 4),
      -c * view[VIEW.meanLevel],
      now.byteOffset,
      a,
      later.byteOffset,
      b,
      at.height,
      c,
      at.velocity,
      d,
    );
    if (hasWall(this.grid)) extendPastWall(this.grid, arrays.blended, shown);
    else shown.set(arrays.blended);
  }
}
