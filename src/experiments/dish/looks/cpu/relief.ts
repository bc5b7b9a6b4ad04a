/**
 * From the strobe's key to the values that a look interpolates, on the CPU. The `blend` and
 * `relief` shaders do the same.
 *
 * The picture interpolates with a cubic B-spline, which is smooth enough to focus light with but
 * flattens a wave of nine cells by 8 %. These stencils sharpen by as much, so that the slopes and
 * heights on screen are the true ones.
 */
import type { Grid } from '../../../../physics/dish/grid.ts';
import { extendPastWall, flatSurface, type Surface } from '../../../../physics/dish/surface.ts';
import { isTilted, lookOf, VIEW, type View } from '../view.ts';

/** The first of the two channels of heights. */
export const HEIGHT = 4;

export class Relief {
  /**
   * One value a cell in each: the slope across and up, both again a quarter of a cycle later, and the
   * height at those two moments. Only those that the view needs are kept up.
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
    this.channels = Array.from({ length: 6 }, field);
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
    const { channels, now, later } = this;
    const look = lookOf(view);
    const nodal = look === 'height' && view[VIEW.nodalWavenumber] > 0;
    this.blend(view, VIEW.now, now);
    this.blend(view, VIEW.later, later);
    this.writeSlopes(now, channels[0], channels[1]);
    if (look === 'ring-light' || nodal) this.writeSlopes(later, channels[2], channels[3]);
    if (look === 'height' || isTilted(view)) this.writeHeights(now, channels[HEIGHT]);
    if (nodal) this.writeHeights(later, channels[HEIGHT + 1]);
  }

  private blend(view: View, weights: number, shown: Float32Array): void {
    const { blended, earlierNow, earlierLater } = this;
    const { height, velocity } = this.key;
    const [a, b, c, d] = view.subarray(weights, weights + 4);
    const level = view[VIEW.meanLevel];
    for (let i = 0; i < blended.length; i++) {
      blended[i] =
        a * earlierNow[i] + b * earlierLater[i] + c * (height[i] - level) + d * velocity[i];
    }
    extendPastWall(this.grid, blended, shown);
  }

  private writeHeights(shown: Float32Array, heights: Float32Array): void {
    const up = this.grid.columns;
    for (let i = up; i < shown.length - up; i++) {
      const around = shown[i + 1] + shown[i - 1] + shown[i + up] + shown[i - up];
      heights[i] = (10 * shown[i] - around) / 6;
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
