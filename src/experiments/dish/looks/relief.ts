/**
 * From the strobe's key to the values that a look interpolates, on the CPU. The `blend` and
 * `relief` shaders do the same.
 *
 * The picture interpolates with a cubic B-spline, which is smooth enough to take curvature from but
 * flattens a wave of nine cells by 8 %. These stencils sharpen by as much, so that the heights and
 * slopes on screen are the true ones.
 */
import type { Grid } from '../../../physics/dish/grid.ts';
import { extendPastWall, flatSurface, type Surface } from '../../../physics/dish/surface.ts';
import { lookOf, VIEW, type View } from './view.ts';

export class Relief {
  /**
   * One value a cell in each: the slope across and up, and both again a quarter of a cycle later.
   * For the `height` look the first is the height.
   */
  readonly channels: readonly Float32Array[];
  readonly grid: Grid;
  /** The heights on show and a quarter of a cycle later, and the same from before the key. */
  private now: Float32Array;
  private later: Float32Array;
  private earlierNow: Float32Array;
  private earlierLater: Float32Array;
  private readonly key: Surface;
  private readonly blended: Float32Array;

  constructor(grid: Grid) {
    const field = (): Float32Array => new Float32Array(grid.record.length);
    this.grid = grid;
    this.channels = [field(), field(), field(), field()];
    this.now = field();
    this.later = field();
    this.earlierNow = field();
    this.earlierLater = field();
    this.key = flatSurface(grid);
    this.blended = field();
  }

  keepKey({ height, velocity }: Surface): void {
    [this.now, this.earlierNow] = [this.earlierNow, this.now];
    [this.later, this.earlierLater] = [this.earlierLater, this.later];
    this.key.height.set(height);
    this.key.velocity.set(velocity);
  }

  update(view: View): void {
    const look = lookOf(view);
    this.blend(view, VIEW.now, this.now);
    this.blend(view, VIEW.later, this.later);
    if (look === 'height')
      return this.writeHeights(this.now, this.channels[0], view[VIEW.meanLevel]);
    this.writeSlopes(this.now, this.channels[0], this.channels[1]);
    if (look === 'ring-light') this.writeSlopes(this.later, this.channels[2], this.channels[3]);
  }

  private blend(view: View, weights: number, shown: Float32Array): void {
    const { blended, earlierNow, earlierLater } = this;
    const { height, velocity } = this.key;
    const [a, b, c, d] = view.subarray(weights, weights + 4);
    for (let i = 0; i < blended.length; i++) {
      blended[i] = a * earlierNow[i] + b * earlierLater[i] + c * height[i] + d * velocity[i];
    }
    extendPastWall(this.grid, blended, shown);
  }

  private writeHeights(shown: Float32Array, heights: Float32Array, meanLevel: number): void {
    const up = this.grid.columns;
    for (let i = up; i < shown.length - up; i++) {
      const around = shown[i + 1] + shown[i - 1] + shown[i + up] + shown[i - up];
      heights[i] = (10 * shown[i] - around) / 6 - meanLevel;
    }
  }

  private writeSlopes(shown: Float32Array, across: Float32Array, up: Float32Array): void {
    this.writeSlope(shown, across, 1, this.grid.columns);
    this.writeSlope(shown, up, this.grid.columns, 1);
  }

  private writeSlope(
    shown: Float32Array,
    slopes: Float32Array,
    along: number,
    aside: number,
  ): void {
    const margin = 2 * this.grid.columns;
    const perCell = 1 / this.grid.spacing;
    for (let i = margin; i < shown.length - margin; i++) {
      const near = shown[i + along] - shown[i - along];
      const far = shown[i + 2 * along] - shown[i - 2 * along];
      const beside =
        shown[i + aside + along] -
        shown[i + aside - along] +
        shown[i - aside + along] -
        shown[i - aside - along];
      slopes[i] = perCell * (near - far / 6 - beside / 12);
    }
  }
}
