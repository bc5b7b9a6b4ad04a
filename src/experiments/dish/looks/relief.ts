/**
 * From the strobe's keys to the values that a look interpolates, on the CPU. The `blend` and
 * `relief` shaders do the same.
 *
 * The picture interpolates with a cubic B-spline, which is smooth enough to take curvature from but
 * flattens a wave of nine cells by 8 %. These stencils sharpen by as much, so that the heights and
 * slopes on screen are the true ones.
 */
import type { Grid } from '../../../physics/dish/grid.ts';
import { extendPastWall, type Surface } from '../../../physics/dish/surface.ts';
import { lookOf, VIEW, type View } from './view.ts';

export class Relief {
  /**
   * One value a cell in each: the slope across and up, and both again a quarter of a cycle later.
   * For the `height` look the first is the height.
   */
  readonly channels: readonly Float32Array[];
  readonly grid: Grid;
  private readonly blended: Float32Array;
  private readonly shown: Float32Array;

  constructor(grid: Grid) {
    const field = (): Float32Array => new Float32Array(grid.record.length);
    this.grid = grid;
    this.channels = [field(), field(), field(), field()];
    this.blended = field();
    this.shown = field();
  }

  update(older: Surface, newer: Surface, view: View): void {
    const look = lookOf(view);
    this.blend(older, newer, view, VIEW.now);
    if (look === 'height') return this.writeHeights(this.channels[0], view[VIEW.meanLevel]);
    this.writeSlopes(this.channels[0], this.channels[1]);
    if (look !== 'ring-light') return;
    this.blend(older, newer, view, VIEW.later);
    this.writeSlopes(this.channels[2], this.channels[3]);
  }

  private blend(older: Surface, newer: Surface, view: View, weights: number): void {
    const { blended } = this;
    const [a, b, c, d] = view.subarray(weights, weights + 4);
    for (let i = 0; i < blended.length; i++) {
      blended[i] =
        a * older.height[i] + b * older.velocity[i] + c * newer.height[i] + d * newer.velocity[i];
    }
    extendPastWall(this.grid, blended, this.shown);
  }

  private writeHeights(heights: Float32Array, meanLevel: number): void {
    const { shown } = this;
    const up = this.grid.columns;
    for (let i = up; i < shown.length - up; i++) {
      const around = shown[i + 1] + shown[i - 1] + shown[i + up] + shown[i - up];
      heights[i] = (10 * shown[i] - around) / 6 - meanLevel;
    }
  }

  private writeSlopes(across: Float32Array, up: Float32Array): void {
    this.writeSlope(across, 1, this.grid.columns);
    this.writeSlope(up, this.grid.columns, 1);
  }

  private writeSlope(slopes: Float32Array, along: number, aside: number): void {
    const { shown } = this;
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
