/**
 * From the strobe's keyframe to the values that a look interpolates, on the CPU. The `blend` and
 * `relief` shaders do the same.
 *
 * The picture interpolates with a cubic B-spline, which is smooth enough to focus light with but
 * flattens a wave of nine cells by 8 %. These stencils sharpen by as much, so that the slopes and
 * heights on screen are the true ones.
 */
import { extendPastWall } from '../../../../physics/surface/surface.ts';
import type { Surface } from '../../../../physics/liquid/surface.ts';
import { hasWall, type PictureGrid } from '../picture-grid.ts';
import { VIEW, type ViewUniforms } from '../view.ts';

// A channel is a pair of values for each cell or pixel, side by side.
/** The slope across and up. */
export const SLOPES = 0;
/** The same, a quarter of a cycle later. */
export const LATER_SLOPES = 1;
/** The height at those two moments. */
export const HEIGHTS = 2;

/** A row of pixels needs this many rows of cells, so no more of a channel are kept. */
const KEPT_ROWS = 4;

export class Relief {
  /** mm between cells. It is the view's, since a grid with no wall can stretch. */
  spacing = 0;
  /** The heights on screen and a quarter of a cycle later, and the same from before the keyframe. */
  private now: Float32Array;
  private later: Float32Array;
  private earlierNow: Float32Array;
  private earlierLater: Float32Array;
  private readonly keyframe: Surface;
  private readonly blended: Float32Array;
  /** The rows last worked out, channel by channel, and which row each is. */
  private readonly kept: readonly Float64Array[];
  private readonly keptRows = new Int32Array(3 * KEPT_ROWS);

  constructor(readonly grid: PictureGrid) {
    const field = (): Float32Array<ArrayBuffer> => new Float32Array(grid.columns * grid.rows);
    this.now = field();
    this.later = field();
    this.earlierNow = field();
    this.earlierLater = field();
    this.keyframe = { height: field(), velocity: field() };
    this.blended = field();
    this.kept = Array.from(this.keptRows, () => new Float64Array(2 * grid.columns));
  }

  saveKeyframe({ height, velocity }: Surface): void {
    [this.now, this.earlierNow] = [this.earlierNow, this.now];
    [this.later, this.earlierLater] = [this.earlierLater, this.later];
    this.keyframe.height.set(height);
    this.keyframe.velocity.set(velocity);
  }

  update(view: ViewUniforms): void {
    this.blend(view, VIEW.now, this.now);
    this.blend(view, VIEW.later, this.later);
    this.spacing = view[VIEW.spacing];
    this.keptRows.fill(-1);
  }

  /** One row of a channel, at least two from the grid's edge. Each is computed once if they are asked for in rising order. */
  row(channel: number, row: number): Float64Array {
    const slot = channel * KEPT_ROWS + (row % KEPT_ROWS);
    const pairs = this.kept[slot];
    if (this.keptRows[slot] === row) return pairs;
    this.keptRows[slot] = row;
    if (channel === HEIGHTS) {
      this.writeHeights(this.now, row, pairs, 0);
      this.writeHeights(this.later, row, pairs, 1);
    } else {
      this.writeSlopes(channel === SLOPES ? this.now : this.later, row, pairs);
    }
    return pairs;
  }

  private blend(view: ViewUniforms, weights: number, shown: Float32Array): void {
    const { blended, earlierNow, earlierLater } = this;
    const { height, velocity } = this.keyframe;
    const a = view[weights];
    const b = view[weights + 1];
    const c = view[weights + 2];
    const d = view[weights + 3];
    const level = view[VIEW.meanLevel];
    for (let i = 0; i < blended.length; i++) {
      blended[i] =
        a * earlierNow[i] + b * earlierLater[i] + c * (height[i] - level) + d * velocity[i];
    }
    if (hasWall(this.grid)) extendPastWall(this.grid, blended, shown);
    else shown.set(blended);
  }

  private writeHeights(shown: Float32Array, row: number, pairs: Float64Array, half: number): void {
    const up = this.grid.columns;
    for (let i = row * up, at = half; at < pairs.length; i++, at += 2) {
      const around = shown[i + 1] + shown[i - 1] + shown[i + up] + shown[i - up];
      pairs[at] = (10 * shown[i] - around) * (1 / 6);
    }
  }

  private writeSlopes(shown: Float32Array, row: number, pairs: Float64Array): void {
    const up = this.grid.columns;
    const scale = 1 / (12 * this.spacing);
    for (let i = row * up, at = 0; at < pairs.length; i++, at += 2) {
      const rising = shown[i + up + 1] - shown[i - up - 1];
      const falling = shown[i - up + 1] - shown[i + up - 1];
      const across = 12 * (shown[i + 1] - shown[i - 1]) - 2 * (shown[i + 2] - shown[i - 2]);
      const along =
        12 * (shown[i + up] - shown[i - up]) - 2 * (shown[i + 2 * up] - shown[i - 2 * up]);
      pairs[at] = scale * (across - rising - falling);
      pairs[at + 1] = scale * (along - rising + falling);
    }
  }
}
